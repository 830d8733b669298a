from citebox.rules.dependencies import asked_behind, in_order
from tests.builders import form_of


def test_forms_with_the_same_fields_keep_their_own_dependencies():
    for source in ("net", "tax"):
        form = form_of(net={"type": "money"}, tax={"type": "money"}, double={"compute": f"2 * {source}"})
        assert asked_behind(form, {("double", None)}) == {source}


def test_fields_that_need_nothing_are_settled_in_their_forms_order():
    for names in (["net", "tax"], ["tax", "net"]):
        assert [name for name, _ in in_order(form_of(**{name: {} for name in names}))] == names
