"""What everyday programs do, in the words in which people forbid it."""

from collections.abc import Iterable
from functools import cache

from inforce.text.lexicon import COMMON_VERBS
from inforce.text.tokens import stems_of, words_of


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# These run the command that follows, after so many words of their own.
LAUNCHERS = {
    **dict.fromkeys(
        _set("sudo doas env time nohup nice xargs watch exec command npx bunx uvx pnpx dotenv source ."), 0
    ),
    **dict.fromkeys(_set("python node ruby php tsx bash sh zsh eval"), 0),
    **dict.fromkeys(["timeout", "ssh", "docker exec", "docker compose exec", "docker compose run"], 1),
    **dict.fromkeys([f"{tool} run" for tool in _set("uv poetry pipenv pdm hatch pipx conda heroku")], 0),
    **dict.fromkeys([f"{tool} {verb}" for tool in _set("npm pnpm yarn bundle") for verb in ("exec", "dlx")], 0),
    **dict.fromkeys(["kubectl exec", "docker-compose exec", "docker-compose run"], 1),
}
SHELLS = _set("bash sh zsh eval ssh")
OPTIONS_WITH_A_VALUE = _set(
    "-C -n -k -u -e -i -I --namespace --context --kube-context --filter --app --profile --env --project --with --user"
)
HARMLESS_OPTIONS = _set("--dry-run --dryrun --help --version --collect-only --check --noop --list")
PROSE_OPTIONS = _set("--message --body --title --notes --description --text --comment --grep --subject")

READERS = _set("cat less more head tail bat nl strings xxd od base64 diff cut sort uniq source . open")
SEARCHERS = _set("grep egrep rg ag sed awk jq yq perl")  # Their first argument is a pattern or a program.
LISTERS = _set("ls tree du df wc stat file find fd cd pwd test [ which type man echo printf : true mkdir lsof ps")
EDITORS = _set("edit vi vim nano emacs tee touch truncate patch")
REMOVERS = _set("rm rmdir unlink shred trash")
COPIERS = _set("cp rsync scp install ln")
CHECKERS = _set("pytest jest vitest rspec mypy pyright flake8 pylint black isort eslint prettier tsc shellcheck gofmt")
DATABASE_CLIENTS = _set(
    "psql mysql mariadb sqlite3 mongo mongosh sqlcmd duckdb clickhouse-client bq snowsql pg:psql dbshell"
)
LOOKING = _set(
    "status log logs diff show blame describe get list ls view info lint validate plan template why outdated tree doc "
    "search checks history top ps inspect releases audit explain fetch grep help version read output compile"
)

_PACKAGERS = "npm pnpm yarn bun pip pip3 uv poetry conda cargo gem bundle composer brew apt apt-get go"
# Whoever does one of the words before the colon also does those after it.
_IMPLIED = f"""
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
_MEANT = """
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
    own, table = set(stems), _table(_IMPLIED if done else _MEANT)
    return own.union(*(table.get(stem, ()) for stem in own))


def is_a_verb(word: str) -> bool:
    """As a subcommand has it, in the imperative."""
    return any(one.plain in COMMON_VERBS or one.plain in _IMPLIED.split() for one in words_of(word))


@cache
def _table(written: str) -> dict[str, set[str]]:
    implied: dict[str, set[str]] = {}
    for line in written.replace(":\n", ":").strip().splitlines():
        words, _, meaning = line.partition(":")
        for word in words.split():
            implied.setdefault(stems_of(word)[0], set()).update(stems_of(meaning))
    return implied
