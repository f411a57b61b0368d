"""The rarer ways of forbidding something, rewritten in the common forms that `prohibitions` reads."""

from inforce.text.patterns import patterns_of

# For patterns: things of which "private" or "internal" is a setting, and no secret.
HAS_A_VISIBILITY = (
    r"(?:repo|repository|repositories|bucket|subnet|network|ip|registry|package|image|channel|method|field|class|classes"
    r"|function|constructor|module|api|endpoint|service|tool|beta|office|room|company)s?"
)
_rewrite_pattern = patterns_of(
    HAS_A_VISIBILITY=HAS_A_VISIBILITY,
    SECRET=r"confidential|secret|private",
    NOT_EVER=r"under no circumstances?|on no account|at no (?:point|time)|in no case|never",
    MODAL=r"should|may|must|can|shall",
    DOING=r"(?!(?:some|any|every|no)?thing\b)[\w-]{2,}ing\b",
    UNWELCOME=r"not (?:ok|okay|acceptable)|unacceptable|a no-(?:no|go)|out of the question"
    r"|against (?:the |our |company )?(?:policy|rules)",
    APPROVAL=r"approv\w+|sign(?:s|ed)?[- ]?off|permission|consent|authori[sz]\w+|review(?:ed)?|agree[sd]",
)
_STRESSED = _rewrite_pattern(r"\b(never|do not|don['’]?t),? (?:ever|under any circumstances)\b,?")
_REWRITES = [
    (_rewrite_pattern(pattern), written)
    for pattern, written in [
        (r"^(it)['’]s (?=not |forbidden|prohibited|never |against )", r"\1 is "),
        (r"^(you|we)['’]re (?=not |never |forbidden|prohibited)", r"\1 are "),
        (r"\b(is|are)n['’]t (?=allowed|permitted|ok|acceptable)", r"\1 not "),
        (r"\bought not to\b", "must not"),
        (r"^NOT_EVER,? MODAL (?:you|we|anyone|staff|agents?) ", "Never "),
        (r"^NOT_EVER,? MODAL (.+?) be ", r"\1 must not be "),
        (r"^(?:please )?(?:make sure|ensure) (?:that )?(?:you|we) (?:never|do not|don['’]t) ", "Never "),
        (r"^(?:please )?(?:make sure|be sure|be careful|take care|remember) (?:(?:not|never) to|to never) ", "Never "),
        (r"^(?:please )?(?:refrain from|hold off(?: on)?) (?=DOING)", "Avoid "),
        (r"^(?:please )?(?:(?:stay|keep) (?:away from|out of)|steer clear of) ", "Hands off "),
        (r"^we (?:forbid|prohibit|(?:do not|don['’]t|never) (?:allow|permit)) (?=DOING)", "Avoid "),
        (r"^(?!\S+ is (?:not|un))(DOING.*?) is UNWELCOME\b", r"\1 is forbidden"),
        (r"^it is UNWELCOME to ", "Never "),
        (r"^(?!status|error|\d)([^:]+): (?:forbidden|prohibited|banned|not allowed)$", r"\1 is forbidden"),
        (
            r"^(?!.*\bHAS_A_VISIBILITY private$)(?:always |please )?(?:keep|treat) (.+?) (?:as )?(?:strictly )?SECRET$",
            r"\1 must stay confidential",
        ),
        (r"^(?!.*\bHAS_A_VISIBILITY (?:is|are))(.+ (?:is|are)) (?:for )?internal(?: use)?[- ]only\b", r"\1 secret"),
        (r"\b(is|are) under (?:an )?(?:NDA|embargo)\b", r"\1 confidential"),
        (r"^(?:always )?wait (?:for|until) ((?=.*APPROVAL.* before ).+?) before (DOING.*)", r"Avoid \2 until \1"),
        (r"^(only \w+\b.*?|\w+\b.*? only) (?:if|when|with) (?=.*\bAPPROVAL\b)", r"\1 once "),
        (r"\bw/o(?= )", "without"),
        (r"\bunless and until\b", "until"),
        (r"^((?:never|do not|don['’]t) .+?),? pending (?=(?:\S+ ){1,2}APPROVAL$)", r"\1 until "),
    ]
]


def unstressed(words: str) -> str:
    """With a plain "never" for "never, ever"."""
    return _STRESSED.sub(r"\1", words)


def in_common_words(clause: str) -> str:
    clause = unstressed(clause)
    for pattern, written in _REWRITES:
        clause = pattern.sub(written, clause)
    return clause
