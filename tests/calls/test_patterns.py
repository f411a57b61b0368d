"""The pattern language, through the examples that a rule is checked against when it is written."""

import json
import re

import pytest
from pathspec import GitIgnoreSpec

from inforce import InvalidQuestion, InvalidRecord
from inforce.calls.globs import path_matches

# Patterns, the calls that they match, and those that they do not.
CASES = [
    (
        ["Bash(git push --force *)"],
        [
            "git -C app push origin x -f",
            "git push origin +x",
            "a && sudo -u b env C=1 /usr/bin/git push -uf",
            "bash -lc 'cd a; git push -f'",
            "ssh host 'git push -f'",
            "echo $(git push -f)",
            "bash <<EOF\ngit push -f\nEOF",
            "find . -exec git push -f {} +",
            "PowerShell(& git.exe push -f)",
        ],
        [
            "git push --force-with-lease",
            "git push -f --dry-run",
            "git push -fn",
            "git push -f --help",
            "git commit -m 'git push --force'",
            "echo git push --force",
            "cat > a.md <<EOF\ngit push -f\nEOF",
            "git push && rm -f a",
        ],
    ),
    (
        ["Bash(* --no-verify *)"],
        ["git commit -nm a"],
        ["git commit -m 'a --no-verify'", "rg -e --no-verify", "git log -n 1"],
    ),
    (["Bash(npm run test:*)"], ["npm run test", "npm run test:unit -- a", "npm test"], ["npm run testing"]),
    (["Bash(npm run build)"], ["npm run build"], ["npm run build -w a", "npm run build a"]),
    (["Bash(ls*)", "Bash(git * main)"], ["ls -la", "lsof", "git merge main"], ["git merge main2"]),
    (["Bash(psql *DROP TABLE*)"], ["psql -c 'DROP TABLE a'"], ["psql -c 'SELECT 1'"]),
    (["Bash(helm install *)"], ["helm install a --version 2", "helm install a --dry-run=false"], ["helm list"]),
    (
        ["Bash(kubectl -n=prod *)", "!Bash(kubectl get *)"],
        ["kubectl delete a --namespace=prod"],
        ["kubectl -n prod get a", "kubectl -n a delete prod"],
    ),
    (["Bash(rm -rf *)", "!Bash(rm -rf build)"], ["rm -fr / build", "rm -rf build; rm -R -f src"], ["rm -rf ./build/"]),
    (["Bash(curl * | sh *)"], ["curl a | tee b | sudo sh", "sh <(curl a)", 'sh -c "$(curl a)"'], ["curl a; sh b"]),
    (["Bash(npm *) in web"], ["cd web/src && npm i"], ["(cd web && ls); npm i", "cd web; cd -; npm i"]),
    (
        ["Read(.env)"],
        ["cat a/.env", "wc < .env", "source .env", "cp .env /tmp", "git show HEAD:.env", "PowerShell(gc .\\.env)"],
        ["rm .env", "Edit(.env)", "grep .env a"],
    ),
    (
        ["Edit(/src/**)"],
        ["Write(src/a)", "cd src; tee a", "sed -i s/a/b/ b/../src/a", "mv a src/"],
        ["Edit(a/src/b)", "rm src/a", "cp src/a /tmp/src/a", "ssh a 'touch src/a'"],
    ),
    (["Modify(a/**)", "Create(b/**)"], ["Edit(a/x)", "Write(b/x)"], ["Write(a/x)", "Edit(b/x)"]),
    (
        ["Delete(a/b/*.c)", "!Delete(a/b/x.c)"],
        ["rm -r a", "git mv a/b/y.c z", "rm a/b/{x,y}.c", "find a/b -name '*.c' -delete"],
        ["rm a/b/x.c", "rm -r b", "git rm --cached a/b/y.c"],
    ),
    (
        ["Edit(app/[id]/**)", "Read(~/.ssh/**)", "Edit(//etc/**)"],
        ["Edit(app/[id]/a)", "cat ~/.ssh/a", "echo > /etc/a"],
        ["Read(.ssh/a)", "Edit(etc/a)"],
    ),
    (
        ["Edit(*.rb) adding xit"],
        ['Edit(a.rb) adding "xit a"', "echo 'xit a' >> a.rb"],
        ['Edit(a.rb) adding "exit 1"', 'Edit(a.rb) adding "xit b" removing "xit a"'],
    ),
    (
        ["SQL(drop table *) containing prod"],
        [
            "psql $PROD_URL -c 'select 1; DROP  TABLE a'",
            "echo 'drop table a' | psql prod",
            "cat <<E | psql prod\ndrop table a\nE",
        ],
        ["psql prod -c \"select 'drop table a'\"", "psql product -c 'drop table a'"],
    ),
    (
        ["WebFetch(domain:a.test)"],
        ["WebFetch(https://b@A.test:8/c)", "curl -s a.test/b"],
        ["WebFetch(https://a.test.b.test)", "WebFetch(https://a.test@b.test)"],
    ),
    (
        ["mcp__pay", "!mcp__pay__*(amount:<300, unit:eur)"],
        ["mcp__pay__refund(amount:301, unit:EUR)"],
        ["mcp__pay__refund(amount:20, unit:EUR)", "mcp__payroll__list"],
    ),
    (
        [f"Bash(a {'* ' * 200}b)", f"Edit({'**/' * 100}{'*a' * 50}b)"],
        [],
        [f"a {'c ' * 200}", f"Edit({'a/' * 150}{'a' * 150})"],
    ),
]


def as_call(text):
    return text if re.match(r"[A-Z]\w+\(|mcp__", text) else f"Bash({text})"


def test_patterns_match_what_they_say(memory):
    for patterns, matched, unmatched in CASES:
        examples = {"must_match": list(map(as_call, matched)), "must_not_match": list(map(as_call, unmatched))}
        rule = memory.remember(text="A rule.", source_type="correction", matches=patterns, **examples)
        actions = [memory.check(as_call(call)).action for call in (*matched[:1], *unmatched[:1])]
        assert actions == ["block"] * bool(matched) + ["answer"], patterns
        memory.retract(rule.id)


def test_paths_match_as_in_gitignore():
    paths = "a a/b a/b/c.py x/a/b x/a.py a.py ab/c a/x/y/b .a/b".split()
    for pattern in "a /a a/b *.py /*.py **/b a/**/b a/*/c.py ?b [ax]/b **/a/b".split():
        spec = GitIgnoreSpec.from_lines([pattern])
        assert [path for path in paths if path_matches(path, pattern)] == list(filter(spec.match_file, paths)), pattern


def test_a_faulty_pattern_or_example_is_refused_with_its_cause(memory):
    rule = memory.remember(text="A rule.", source_type="correction")
    for cause, fields in {
        "must start with one of": {"matches": ["git push"]},
        "followed only by": {"matches": ["Bash(git push"]},
        "empty parentheses": {"matches": ["Bash()"]},
        "not closed": {"matches": ["Bash(echo 'a)"]},
        "several commands": {"matches": ["Bash(a && b)"]},
        "alternatives": {"matches": [f"Bash({'{a,b}' * 40})"]},
        "is for Edit": {"matches": ["Read(a) adding b"]},
        "must name a domain": {"matches": ["WebFetch(example.com)"]},
        "does not start with": {"matches": ["!Bash(ls)"]},
        "need a pattern": {"must_match": ["Bash(ls)"]},
        "let it pass": {"matches": ["Bash(a *)"], "must_match": ["Bash(b)"]},
        r"Bash\(a \*\) matches it": {"matches": ["Bash(a *)"], "must_not_match": ["Bash(a b)"]},
    }.items():
        with pytest.raises(InvalidRecord, match=cause):
            memory.revise(rule.id, **fields)
    with pytest.raises(InvalidRecord, match="must start with one of"):
        memory.load([{"text": "A rule.", "source_type": "correction", "matches": "Bsh(ls)"}])
    assert memory.records() == (rule,)
    for call in ("Edit(a", "tool call steps: [1]", f"tool call steps: {json.dumps([['Bash', '', [], [[]]]])}"):
        with pytest.raises(InvalidQuestion):
            memory.check(call)
