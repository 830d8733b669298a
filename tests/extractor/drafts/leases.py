"""Two samples, and what a model might say of them."""

from tests.endpoint import answering, said

NEED = "the tenant, the rent schedule and the deposit"
FIRST = """\
Wren Court Lettings

Tenant: Odile Marchetti
Security deposit: $2,400.00
Permitted use: retail

From          Monthly rent
2031-04-01    $1,200.00
2032-04-01    $1,260.00
"""
SECOND = "Wren Court Lettings\n\nTenant: Tobias Renn\nPermitted use: office\n"


def field(name, kind="text", *labels, **keys):
    return {"name": name, "ask": f"The {name}.", "type": kind, "labels": [*labels], "options": [], "many": False} | keys


def sketch(**changes):
    columns = [field("starts", "date", "From"), field("monthly", "money", "Monthly rent")]
    return {
        "title": "Lease",
        "fields": [
            field("tenant", "person", "Tenant:"),
            field("deposit", "money", "Security deposit"),
            field("use", "text", "Permitted use", options=["retail", "office"]),
            field("late_fee", "money", "Late fee"),
        ],
        "tables": [{"name": "rent", "ask": "Each period.", "columns": columns}],
        "computed": [{"name": "highest_rent", "compute": "max(rent.monthly)"}],
        "checks": [{"name": "cap", "assert": "deposit <= 2 * highest_rent", "say": "The deposit is too high."}],
        "locale": "en-US",
    } | changes


def drafts(request):
    return "computed" in request.keys


def model(request):
    """Drafts the lease, and then finds only its tenant."""
    tenant = "Odile Marchetti" if "Odile" in request.text else "Tobias Renn"
    return sketch() if drafts(request) else answering(tenant=[said(tenant, f"Tenant: {tenant}")])
