import pytest

from tests.values.cases import cited, disagreements, read, readings


@pytest.mark.parametrize(
    "text",
    [
        "06/07/2031", "6/7/31", "6-7-2031", "06.07.31", "2031-06-07", "2031/6/7", "2031-06-07T10:15:00Z",
        "6 / 7 / 2031", "06/07/203110:15", "06/07/3110:15", "Date:06/07/2031", "DATE06/07/2031", "Date: 20310607",
        "07JUN31", "07JUN2031", "07-Jun-2031", "07-Jun-31", "7/Jun/2031", "07 Jun 31 10:15", "07Jun203110:15",
        "2031-Jun-07", "2031 Jun 7", "June, 7 2031", "June\t7\t2031", "7\tJune\t2031", "Sat Jun 7 10:15:00 2031",
        "7 de junio de 2.031", "June 7, 2031", "JUNE 7,2031", "Jun. 7th 2031", "Jun 07/31", "June the 7th, 2031",
        "June seventh, 2031", "June\n7, 2031", "Saturday, 7 June 2031", "7th of June, 2031", "7 June '31",
        "Item 5 June 7, 2031", "7 de junio de 2031", "7 jun. 2031", "siete de junio del 2031", "junio 7 de 2031",
        "2031年6月7日", "二〇三一年六月七日", "令和13年6月7日", "2031년 6월 7일", "٢٠٣١/٠٦/٠٧",
    ],
)  # fmt: skip
def test_a_date_is_read_in_every_order_and_spelling(text):
    assert readings("date", text, "en-US") == ["2031-06-07"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the 2nd day of April, A.D. 1987", "1987-04-02"),
        ("the 22d day of April A. D., 1907", "1907-04-22"),
        ("this Eighth day of July in the year of our Lord one thousand nine hundred and fifty-one", "1951-07-08"),
        ("the twenty-\nthird day of Sep-\ntember, nineteen hundred\nand six", "1906-09-23"),
        ("the first day of March, nineteen sixty-two", "1962-03-01"),
        ("the first day of March, nineteen oh five", "1905-03-01"),
        ("the first day of March, Two Thousand and Four (2004)", "2004-03-01"),
        ("the first day of March in the year Nineteen Hundred and 62", "1962-03-01"),
        ("this ....14th.... day of ......August......, 19 62", "1962-08-14"),
        ("this __14__ day\nof\t__August__\tA. D. 19__62__", "1962-08-14"),
        ("this 14thday ofAugust,1962", "1962-08-14"),
        ("August 14, 19 62", "1962-08-14"),
        ("the fourteenth (14th) day of August, 1962", "1962-08-14"),
        ("a los doce (12) días del mes de abril del año dos mil nueve (2009)", "2009-04-12"),
        ("el primero de agosto de mil novecientos ochenta y siete", "1987-08-01"),
        ("el día 1ro de agosto de 1987", "1987-08-01"),
        ("hoy treinta y uno de julio de dos mil", "2000-07-31"),
        ("once de julio de 1987", "1987-07-11"),
        ("the 26th\tday or\tOctober;\t,A.D.19 84 ,", "1984-10-26"),
        ("the 4th day of May, 1n thc year of our Lord nineteen hundred and ten", "1910-05-04"),
        ("7th day of Dec.\tA. D. 19. 86", "1986-12-07"),
        ("the 4th day of May, 2010, by our Lord Mayor and the Landlord", "2010-05-04"),
        ("this ____ day of August, 1962", "1962-08"),
    ],
)
def test_legal_prose_is_read_through_the_blanks_of_printed_forms(text, expected):
    assert readings("date", text, "en-US") == [expected]


@pytest.mark.parametrize(
    ("text", "locale"),
    [
        ("7. Juni 2031", "de-DE"), ("7 juin 2031", "fr-FR"), ("7 июня 2031 г.", "ru-RU"),
        ("2031. június 7.", "hu-HU"), ("7 de junho de 2031", "pt-BR"), ("7 Ιουνίου 2031", "el-GR"),
        ("7 czerwca 2031", "pl-PL"), ("7 juni 2031", None), ("7 de juny de 2031", "ca-ES"),
        ("7 tháng 6, 2031", "vi-VN"), ("7 يونيو 2031", "ar-EG"),
    ],
)  # fmt: skip
def test_months_are_read_in_the_language_of_the_locale(text, locale):
    assert read("date", text, locale) == ["2031-06-07"]


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("06/07/2031", "en-GB", ["2031-07-06"]),
        ("06/07/2031", None, ["2031-07-06", "2031-06-07"]),
        ("06/07/2031", "ja-JP", ["2031-07-06", "2031-06-07"]),
        ("21/06/07", "ja-JP", ["2021-06-07"]),
        ("06/06/2031", None, ["2031-06-06"]),
        ("26/07/2031", "en-US", ["2031-07-26"]),
        ("07/26/2031", "en-GB", ["2031-07-26"]),
        ("7/26/87", "en-US", ["1987-07-26"]),
        ("7/26/40", "en-US", ["2040-07-26", "1940-07-26"]),
        ("7/26/54", "en-US", ["1954-07-26", "2054-07-26"]),
    ],
)
def test_order_and_century_stay_open_only_where_nothing_settles_them(text, locale, expected):
    assert readings("date", text, locale) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("04/13/21-04/19/21", ["2021-04-13", "2021-04-19"]),
        ("2021-04-13-2021-04-19", ["2021-04-13", "2021-04-19"]),
        ("April 13–19, 2021", ["2021-04-13", "2021-04-19"]),
        ("13-19 April 2021", ["2021-04-13", "2021-04-19"]),
        ("del 13 al 19 de abril de 2021", ["2021-04-13", "2021-04-19"]),
        ("April 13 - May 2, 2021", ["2021-04-13", "2021-05-02"]),
        ("Apr 13/21 - May 2/21", ["2021-04-13", "2021-05-02"]),
        ("13-Apr-11 - 19-Apr-11", ["2011-04-13", "2011-04-19"]),
        ("13 Apr 11 - 19 Apr 11", ["2011-04-13", "2011-04-19"]),
        ("28 December to 3 January 2021", ["2020-12-28", "2021-01-03"]),
        ("between April and June 2021", ["2021-04", "2021-06"]),
    ],
)
def test_both_ends_of_a_range_are_dates(text, expected):
    assert read("date", text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "June 2031",
        "June, 2031",
        "Jun-2031",
        "June of 2031",
        "Table 3 June 2031",
        "see 4.\nJune 2031",
        "3\tJune 2031",
        "junio de 2031",
        "06/2031",
        "2031-06",
        "2031年6月",
    ],
)
def test_no_day_is_invented(text):
    assert read("date", text) == ["2031-06"]
    assert cited("date", "2031-06-01", text) == []


@pytest.mark.parametrize(
    "text",
    [
        "yesterday", "June 7", "2031", "31 June 2031", "02/30/2031", "13/13/2031", "section 1.2.10", "10.06.07.31",
        "REF-06-07-31", "06-07-31-004", "season 2011-12", "On 12 May 10 patients left", "the 7th day of June, 19__",
        "a set 2031", "106/07/2031", "06/07/20311", "the Mayor 2031", "June 7 10:15", "June 7, 25 people",
    ],
)  # fmt: skip
def test_what_is_relative_impossible_or_a_code_is_no_date(text):
    assert read("date", text) == []


@pytest.mark.parametrize(
    "year", ["nineteen hundred and slxtcen", "nineteen hundred and twenty-fine", "nineteen hundred and ______"]
)
def test_a_year_in_words_that_ocr_spoiled_is_not_read_in_part(year):
    assert read("date", f"the 4th day of May, {year}") == []


def test_a_day_or_year_that_is_restated_wrongly_is_reported():
    assert disagreements("date", "the ninth (8th) day of May, 1990") == [
        ("1990-05-09", "1990-05-08"),
        ("1990-05-08", "1990-05-09"),
    ]
    assert disagreements("date", "dos de mayo de dos mil seis (2007)")[0] == ("2006-05-02", "2007-05-02")
