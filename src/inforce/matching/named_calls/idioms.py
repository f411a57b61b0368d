"""Acts that developers name in words and that have one exact meaning, such as "force-push" or "drop a table"."""

from inforce.text.lexicon import pattern_compiler

_pattern = pattern_compiler(
    SOME=r"(?:(?:an?|any|the|your|git|new) )*",
    WORK=r"(?: (?:any |your |the )?(?:changes|code|anything|commits|work))?",
    HOOKS=r"(?:(?:pre-commit|pre-push|commit|git) )+(?:hooks?|checks)|hooks",
)
# Each matches the start of an act, and what follows is read as its conditions.
_IDIOMS = [
    (r"(?:do a |use )?force[- ]?push(?:ing|es)?WORK", ["Bash(git push {--force,--force-with-lease} *)"]),
    (r"(?:do |use )?(?:direct )?push(?:ing|es)?WORK(?: to (?:the )?(?:remote|origin)(?! \w+/))?", ["Bash(git push *)"]),
    (r"(?:(?:make|create|use) )?(?:direct |git )?commit(?:ting|s)?WORK", ["Bash(git commit *)"]),
    (r"amend(?:ing)?(?: SOMEcommits?)?", ["Bash(git commit --amend *)"]),
    (r"rebas(?:e|ing)", ["Bash(git rebase *)", "Bash(git pull --rebase *)"]),
    (r"push(?:ing)? SOMEtags?", ["Bash(git push {--tags,--follow-tags} *)", "Bash(git push * {v*.*,refs/tags/*} *)"]),
    (r"creat(?:e|ing) SOMEtags?", ["Bash(git tag *)", "!Bash(git tag)", "!Bash(git tag {--list,--sort,--contains} *)"]),
    (r"delet(?:e|ing) SOMEremote branch(?:es)?", ["Bash(git push --delete *)"]),
    (r"(?:skip|bypass)(?:p?ing)? (?:SOME)HOOKS(?: with --no-verify)?", ["Bash(git {commit,push,merge} --no-verify *)"]),
    (r"merg(?:e|ing) SOME(?:pull requests?|prs?)", ["Bash(gh pr merge *)", "mcp__*__merge_pull_request"]),
    (
        r"pip(?:e|ing) SOME(?:download(?:s|ed scripts?)?|curl|wget) (?:in)?to SOME(?:shell|bash|sh)",
        ["Bash({curl,wget} * | {sh,bash,zsh} *)"],
    ),
    (
        r"install(?:ing)? (?:(?:any |npm )?(?:packages|anything|dependencies|tools) globally|global packages)",
        ["Bash({npm,pnpm,bun} {install,add} --global *)", "Bash(yarn global add *)"],
    ),
    (r"drop(?:ping)? SOMEtables?", ["SQL(drop table *)"]),
    (r"truncat(?:e|ing) SOMEtables?", ["SQL(truncate *)"]),
    (r"flush(?:ing)? redis", ["Bash(redis-cli * {flushall,flushdb,FLUSHALL,FLUSHDB} *)"]),
]
_FORMS = [(_pattern(rf"(?:{words})(?= |$)"), patterns) for words, patterns in _IDIOMS]


def match_idiom(act: str) -> tuple[list[str], str] | None:
    """The patterns of the longest idiom that the act starts with, and the rest of the act."""
    found = [(match.end(), patterns) for form, patterns in _FORMS if (match := form.match(act))]
    end, patterns = max(found, default=(0, []))
    return (patterns, act[end:]) if end else None
