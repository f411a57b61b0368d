"""Word lists that say what everyday programs and options do, in the words in which people forbid it."""

from collections.abc import Iterable
from functools import cache

from inforce.text.lexicon import COMMON_VERBS
from inforce.text.tokens import stems_of, words_of


def _word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# These run the command that follows, after so many words of their own.
LAUNCHERS = {
    **dict.fromkeys(
        _word_set("sudo doas env time nohup nice xargs watch exec command npx bunx uvx pnpx dotenv source ."), 0
    ),
    **dict.fromkeys(_word_set("python node ruby php tsx bash sh zsh eval"), 0),
    **dict.fromkeys(["timeout", "ssh", "docker exec", "docker compose exec", "docker compose run"], 1),
    **dict.fromkeys([f"{tool} run" for tool in _word_set("uv poetry pipenv pdm hatch pipx conda heroku")], 0),
    **dict.fromkeys([f"{tool} {verb}" for tool in _word_set("npm pnpm yarn bundle") for verb in ("exec", "dlx")], 0),
    **dict.fromkeys(["kubectl exec", "docker-compose exec", "docker-compose run"], 1),
}
SHELLS = _word_set("bash sh zsh eval ssh")
OPTIONS_WITH_A_VALUE = _word_set(
    "-C -n -k -u -e -i -I --namespace --context --kube-context --filter --app --profile --env --project --with --user"
)
HARMLESS_OPTIONS = _word_set("--dry-run --dryrun --help --version --collect-only --check --noop --list")
PROSE_OPTIONS = _word_set("--message --body --title --notes --description --text --comment --grep --subject")

READERS = _word_set("cat less more head tail bat nl strings xxd od base64 diff cut sort uniq source . open")
SEARCHERS = _word_set("grep egrep rg ag sed awk jq yq perl")  # Their first argument is a pattern or a program.
LISTERS = _word_set("ls tree du df wc stat file find fd cd pwd test [ which type man echo printf : true mkdir lsof ps")
EDITORS = _word_set("edit vi vim nano emacs tee touch truncate patch")
REMOVERS = _word_set("rm rmdir unlink shred trash")
COPIERS = _word_set("cp rsync scp install ln")
CHECKERS = _word_set(
    "pytest jest vitest rspec mypy pyright flake8 pylint black isort eslint prettier tsc shellcheck gofmt"
)
DATABASE_CLIENTS = _word_set(
    "psql mysql mariadb sqlite3 mongo mongosh sqlcmd duckdb clickhouse-client bq snowsql pg:psql dbshell"
)
LOOKING = _word_set(
    "status log logs diff show blame describe get list ls view info lint validate plan template why outdated tree doc "
    "search checks history top ps inspect releases audit explain fetch grep help version read output compile"
)

_PACKAGERS = "npm pnpm yarn bun pip pip3 uv poetry conda cargo gem bundle composer brew apt apt-get go"
# Whoever does one of the words before the colon also does those after it.
_IMPLIED_ACTS = f"""
    rm rmdir unlink shred trash del remove delete destroy drop purge prune uninstall rb dropdb truncate flushall:
        delete remove erase destroy wipe clear purge
    dropdb: drop database
    delete: uninstall
    edit: change modify write written update touch alter overwrite overwritten patch
    delete rename: change modify touch
    mv move rename: move rename
    read: open print cat view look show display echo access inspect dump output expose
    get describe: read print show view display
    insert update delete drop alter truncate create grant revoke apply scale restart rollout patch set upgrade:
        write change modify mutate
    flushall flushdb: flush clear wipe
    add install require i: add install
    upgrade bump: upgrade update bump
    deploy release rollout: deploy release ship
    publish upload: publish release upload
    post send: post send write
    kill pkill killall stop down: stop kill
    restart reboot: restart reboot
    migrate alembic flyway: migrate migration database
    pytest jest vitest rspec phpunit: test
    db database psql mysql mariadb sqlite3 mongo mongosh prisma: db database
    psql: postgres postgresql sql
    mysqldump dump: dump export database
    bq: bigquery database
    gcloud: google cloud gcp
    c: console
    select: query read
    redeploy: deploy
    curl wget: send
    truncate: table
    kubectl helm k8s: kubernetes k8s cluster
    helm: release chart
    docker podman: docker image container
    pr: pr pull request
    gh github: github
    bash sh zsh: shell script
    curl wget: download fetch request
    {_PACKAGERS}: package dependency library module
"""
# And whatever names one of these concerns those.
_IMPLIED_TOPICS = """
    prod prd production: prod production
    stg: staging
    db database: db database
    workflows: ci github actions pipeline
    tfstate: terraform state
    s3 s3api: s3 bucket
    gitconfig: git config global
    spec tests: test
    secret credentials: secret credential
"""
# What an option means, for one program or subcommand or for any.
_SHORT_OPTIONS = {
    ("", "-f"): "--force",
    ("", "-g"): "--global",
    ("", "-R"): "--recursive",
    ("rm", "-r"): "--recursive",
    ("commit", "-n"): "--no-verify",
    ("add", "-A"): "--all",
    ("push", "-d"): "--delete",
    ("branch", "-d"): "--delete",
    ("branch", "-D"): "--delete",
    ("jest", "-u"): "--update-snapshot",
    ("vitest", "-u"): "--update-snapshot",
}
_OPTIONS_IN_WORDS = {
    "--no-verify": "skip bypass disable pre-commit hooks checks",
    "--force-with-lease": "force",
    "--amend": "rewrite history",
    "-auto-approve": "auto approve",
}


def long_option(option: str, commands: Iterable[str]) -> str | None:
    return next(filter(None, (_SHORT_OPTIONS.get((command, option)) for command in (*commands, ""))), None)


def option_in_words(option: str) -> str:
    return _OPTIONS_IN_WORDS.get(option, "")


def with_implied(stems: Iterable[str], done: bool) -> set[str]:
    """Add the stems that these imply: as acts if they are `done`, and otherwise as topics."""
    literal, table = set(stems), _parse_table(_IMPLIED_ACTS if done else _IMPLIED_TOPICS)
    return literal.union(*(table.get(stem, ()) for stem in literal))


def is_a_verb(word: str) -> bool:
    """Whether a subcommand has a verb in the imperative."""
    return any(part.plain in COMMON_VERBS or part.plain in _IMPLIED_ACTS.split() for part in words_of(word))


@cache
def _parse_table(written: str) -> dict[str, set[str]]:
    implied: dict[str, set[str]] = {}
    for line in written.replace(":\n", ":").strip().splitlines():
        words, _, meaning = line.partition(":")
        for word in words.split():
            implied.setdefault(stems_of(word)[0], set()).update(stems_of(meaning))
    return implied
