from tests.extractor.local.test_answers import DEPOSIT, cells_of


def test_a_documents_runner_up_is_not_crowded_out_by_those_of_another():
    crowded = "\n".join(f"Deposit: ${amount}.00" for amount in (500, 510, 520, 530, 540))
    cell = cells_of(DEPOSIT, crowded, "Tenant shall pay $650.00 as a deposit.")["deposit"]
    assert "650.00" in [one.value for one in (*cell.rivals, *cell.alternatives)]
