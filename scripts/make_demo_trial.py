"""Make the demo's trial report. It is invented, and its abstract and its flow diagram give different numbers.

python scripts/make_demo_trial.py
"""

from paper import DEMO
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer, Table

BODY = ParagraphStyle("body", fontName="Times-Roman", fontSize=10.5, leading=14, spaceAfter=6)
HEADING = ParagraphStyle("heading", BODY, fontName="Helvetica-Bold", spaceBefore=8, spaceAfter=3)
TITLE = ParagraphStyle("title", HEADING, fontSize=16, leading=20, spaceAfter=10)
SECTIONS = {
    "Abstract": (
        "We tested whether a warm foot bath at bedtime helps older people to fall asleep. In all, 86 participants were "
        "randomised to a foot bath or usual care. After four weeks they fell asleep 11 minutes sooner with the bath."
    ),
    "Introduction": (
        "Sleeping tablets cause falls, and few other remedies have been tried in care homes. In the EVENFALL study, "
        "310 residents were randomised to dim lighting or usual care, with no clear benefit."
    ),
    "Methods": (
        "This was a multicentre, assessor-blinded, parallel-group randomised trial. It was conducted at six care homes "
        "in New Zealand. Eligible participants were residents aged 70 or more who took over 30 minutes to fall asleep. "
        "The primary outcome was the time taken to fall asleep in the fourth week. For 80% power, 80 participants "
        "would have to be randomised."
    ),
    "Results": (
        "We screened 141 residents (see the figure). In the fourth week the mean time to sleep was 31 minutes with the "
        "bath and 42 minutes with usual care (difference 11 minutes, 95% CI 4 to 18; P = 0.003). Nobody was scalded."
    ),
}
FLOW = (
    ("Assessed for eligibility (n = 141)", ""),
    ("Randomised (n = 92)", ""),
    ("Allocated to foot bath (n = 47)", "Allocated to usual care (n = 45)"),
    ("Analysed (n = 44)", "Analysed (n = 42)"),
)


def main() -> None:
    story = [Paragraph("A warm foot bath for sleeplessness in care homes", TITLE)]
    story.append(Paragraph("Ottilie Varga and Hemi Strand. An invented paper.", BODY))
    for heading, text in SECTIONS.items():
        story += [Paragraph(heading, HEADING), Paragraph(text, BODY)]
    for boxes in FLOW:
        cells = [boxes[0], "", boxes[1]] if boxes[1] else [boxes[0]]
        frames = [("BOX", (at, 0), (at, 0), 0.6, "black") for at in range(0, len(cells), 2)]
        style = [*frames, ("ALIGN", (0, 0), (-1, -1), "CENTER"), ("FONT", (0, 0), (-1, -1), "Helvetica", 9)]
        story += [Spacer(0, 16), Table([cells], [180, 40, 180][: len(cells)], 24, style)]
    story += [Spacer(0, 12), Paragraph("Figure. Flow of participants.", BODY)]
    (DEMO / "trial").mkdir(exist_ok=True)
    SimpleDocTemplate(str(DEMO / "trial" / "paper.pdf"), pagesize=A4, invariant=True).build(story)


if __name__ == "__main__":
    main()
