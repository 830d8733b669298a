"""The words that negate, in English and Spanish."""

import re
from typing import Literal

Kind = Literal["plain", "finding", "predicate", "double", "refusal"]
"""`plain` can deny anything ("not $500"). `finding` says that a thing is absent ("denies pain", "pain: none").
`predicate` denies something of its subject ("pets are not allowed"). `double` leaves it open ("cannot be ruled out").
`refusal` turns down what was offered just before it ("Surgery was proposed. She declined.").
"""


def phrases(*patterns: str) -> re.Pattern[str]:
    """In the patterns, a space stands for any white space."""
    either = "|".join(patterns).replace(" ", r"\s+")
    return re.compile(rf"(?<![^\W_])(?:{either})(?![^\W_])", re.I)


_NOT = r"(?:not|cannot|\w+n['’]t|\w+ n['’]t|dont|doesnt|didnt|isnt|wasnt|hasnt|cant)"
BE = r"(?:is|are|was|were|has been|have been|had been|fue|fueron|es|son|est[aá]n?|ha sido|qued[aoó])"
_SEEN = (
    r"present|found|seen|noted|observed|detected|identified|diagnosed|reported|confirmed|evident|endorsed|elicited"
    r"|documented|established|made|given|used|done|performed|prescribed|indicated|suspected|supported|met"
    r"|needed|required|necessary|warranted|wanted|desired|placed|started|taken|pursued|appreciated|apparent|consulted"
)
PSEUDO = phrases(
    r"no(?= \d+[A-Z]?\b(?!-[a-z])|\.? ?[:#]\s*[\w/-]*\d|\.[ \t]*(?-i:[A-Z]{0,4})[-/]?\d)|no\.? of|no\s*/\s*100",
    r"(?:yes|s[ií])\s*(?:/|or|o)\s*no",
    rf"{_NOT} (?:only|just|merely|withstanding|limited to|(?:to )?exceed(?:ing)?|in excess of)",
    rf"(?:no|{_NOT})(?: be)? (?:more|less|fewer|later|earlier|sooner|greater|higher|lower|longer|older|younger) than",
    r"(?:no|without)(?: (?:significant|further|interval|real|much|any))? "
    r"(?:changes?|improvements?|relief|increase|decrease|worsening|reduction|remission|response)",
    rf"{_NOT}(?: \w+ly| yet| been| well)? (?:improv|chang|resolv|remitt|respond|better|stop|help but|shak|control)\w*",
    r"(?:no|without(?: a| any)?|sin(?: lugar a)?) (?:doubts?|question|dudas?)|no (?:hay|cabe) duda",
    r"whether or not|if not|no matter|not[- ]for[- ]profit|non-?\s*profit|gram[- ]negative|none other than",
    r"without (?:limitation|prejudice|delay|exception|warrant(?:y|ies)|recourse|covenants?)",
    r"no (?:s[oó]lo|solamente|[uú]nicamente|obstante|m[aá]s (?:de|tarde)|menos de|(?:mayor|menor) (?:de|que|a))",
    r"no (?:superior|inferior) a|no (?:podr[aá] )?exced\w+|no (?:ha )?(?:mejor|cambi|ced|remit)\w+",
    r"sin (?:embargo|perjuicio|cambios?|mejor[ií]a|fines de lucro|[aá]nimo de lucro)",
)
"""Phrases that look like a negation and deny nothing."""
DOUBLE = phrases(
    rf"(?:{_NOT}|never|unable to)(?: \w+){{0,2}} (?:rule[ds]? out|excluded?|den(?:y|ied)|without|absent)",
    r"no (?:se )?(?:\w+ ){0,2}(?:descart\w+|niega)",
)
BEFORE: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    ("double", phrases(r"rule[- ]out|r/o|(?:a|para) descartar")),
    (
        "plain",
        phrases(
            rf"{_NOT}|never|neither|nor|no longer|avoid|hold off on|defer(?:red|ring)?(?= (?:the|an?|on)\b"
            rf"| \w+ referral)|rather than|instead of|at no (?:time|point)",
            r"ni|nunca|jam[aá]s|tampoco|en (?:lugar|vez) de",
            r"no(?= (?:se|es|son|era|fue|fueron|ser[aá]n?|est[aá]n?|han?|hay|tiene|l[aeo]s?|[a-z]+[óá]|\w+aron)\b)",
        ),
    ),
    (
        "finding",
        phrases(
            r"no|none(?! ?[.,;])|nobody|nothing|without|w/o|den(?:y|ies|ied|ying)|denial of",
            r"neg(?:ative|\.)? for|-ve for|negative(?= \w+ screen)",
            r"free (?:of|from)|free and clear of|(?:absence|lack|devoid) of|lack(?:s|ed|ing)|rule[ds] out",
            r"fail(?:s|ed)? to|(?:refus|declin)(?:es|ed)(?! (?:from|to \d|by|over))|unremarkable for|absent"
            r"|(?:pertinent )?negatives(?=:)",
            r"(?:hardly|scarcely|barely) (?:ever|any)|little (?:evidence|sign)|(?:untrue|false|unlikely) that",
            r"(?:stopped|quit|ceased|discontinued)(?= \w+ing)|dej[oó] de",
            r"sin|ning[uú]n[ao]?|nadie|niegan?|neg[oó]|(?:se )?descart(?:an?|[oó]|aron|ar|amos)|rechaz[aoó]",
            r"(?:ausencia|libres?|carecen?|exent[oa]s?) de|negativ[oa]s? para",
        ),
    ),
)
"""Cues that come before what they deny. Of two that overlap, the earlier pattern wins."""
AFTER: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    (
        "finding",
        phrases(
            rf"(?:{BE} )?(?:\w+ly )?(?:ruled out|denied|absent|unlikely|declined|refused|deferred|cancell?ed"
            rf"|negative(?! for))"
            r"(?=\s*(?:[.,;:()\n]|$|(?:by|on|at|in|after|and|but|today|now|this|as|with|per|since|given|based"
            r"|because)\b))",
            rf"{BE} (?:\w+ly )?(?:excluded|resolved|contraindicated|prohibited|forbidden|prohibid[oa]s?)|has resolved",
            r"(?:resolved|resuelt[oa])(?=\s*(?:[.,;)\n]|$))",
            rf"(?:{BE} )?(?:not|never|no longer|\w+n['’]t)(?: been)?(?: \w+ly)? (?:{_SEEN})"
            r"(?=\s*(?:[.,;:)\n]|$|(?:by|on|at|in|after|and|but|today|now|during|for|to|or)\b))",
            rf"(?:{BE} )?(?:descartad[oa]s?|ausentes?|negad[oa]s?|negativ[oa]s?(?! para))",
            r"(?:se (?:descart[aoó]n?|descartaron|niega)|no (?:se \w+|presentes?|(?:fue|est[aá]|ha sido) \w+))"
            r"(?=\s*(?:[.,;:)\n]|$|(?:en|por|tras|durante)\b))",
        ),
    ),
    (
        "predicate",
        phrases(
            r"(?:is|are|was|were|has|have|had|does|do|did|shall|will|may|must|can|could)"
            r"(?: (?:not|never|no longer)|n['’]t|not)",
            r"won['’]t|can['’]t|no (?:es|son|fue|fueron|est[aá]n?|ser[aá]n?|se|han?|podr[aá]n?|aplica|procede)",
        ),
    ),
)
"""Cues that come after what they deny."""
ANSWER = re.compile(
    r"(?:[:?=\t]|[ ][-–—]|\.{3})\s*(?:(?:A|R|Patient|Pt|Paciente|Participant|Answer|Respuesta)[:.]\s*|\[\w+\]\s*)?"
    r"(?:(?:uh|um|oh|hm+)[ ,.]+)*"
    r"(?P<cue>(?:no|none|nil|never|nope|neg|false|n/a|n|ningun[oa]|nunca|niega|denies|not at all|not really)"
    r"(?=[ \t]*(?:[.,;:!)\r\n\t]|$)|  )"
    r"|0(?=[ \t]*(?:[\r\n;]|[.,](?!\d)|[-(=] ?not at all|$))"
    r"|not(?=[ ]\w+(?:[ ]\w+)?[ \t]*(?:[.,;)\r\n]|$))|(?:no|none)[ ](?:reported|known|noted|refiere|aplica))",
    re.I,
)
"""A "no" given to a label or a question."""
AFFIX = re.compile(r"\b(?P<before>non)[-‐ ]\s*(?P<next>\w+)|\b(?P<last>\w+)[-‐](?P<after>free|negative)\b", re.I)
REFUSAL = re.compile(
    r"(?:[.;,:(]|[ ][-–—]|[ ](?=but\b|which\b|and\b))\s{0,3}(?:(?:but|however|which|and),?\s+)?"
    r"(?:(?:the\s+)?(?:patient|pt|client|he|she|they|this|it)\s+)?(?:(?:has|was|is|\w+ly)\s+)*"
    r"(?P<cue>declin(?:e[sd]|ing)|refus(?:e[sd]|ing)|not\s+(?:interested|(?:currently\s+)?taking)"
    r"|never\s+started|(?:does|did)\s*n[o'’]t\s+want"
    r"|turned\s+\w+\s+down)"
    r"(?=\s*(?:[.,;:)\n]|$|(?:(?:this|it|that|both|the\s+offer)\s*[.,;\n]|(?:it\s+|this\s+)?"
    r"(?:at|for\s+now|today|as|because|due|and|but|citing|stating|saying|by\s+(?:the\s+)?(?:patient|pt))\b)))",
    re.I,
)
"""A refusal that names no object of its own."""
