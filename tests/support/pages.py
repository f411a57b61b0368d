"""Uses the review page without a browser, as one would that runs no script. That is many times quicker."""

import re
from urllib.parse import urljoin

import httpx2
from bs4 import BeautifulSoup

PRICING = {
    "domains": {
        "pricing": {"keys": ["price*"], "approvers": ["cfo", "ceo"], "owner": "cfo"},
        "legal": {"keys": ["refund*"], "approvers": ["cfo", "ceo"], "quorum": 2},
    }
}
MARKUP = """</bdi><img src=x onerror="document.title='run'"><script>document.title='run'</script>{{ 7 * 7 }}"""


def words(element):
    return re.sub(r" ([,.:;”])", r"\1", " ".join(element.get_text(" ").split())).replace("“ ", "“")


class Page:
    """One page as a person got it. Following a link or pressing a button gives another."""

    def __init__(self, client, headers, reply):
        self._client, self._headers = client, headers
        self.status, self.url, self.html = reply.status_code, reply.url, reply.text
        self.soup = BeautifulSoup(reply.text, "html.parser")

    @classmethod
    def open(cls, server, actor, path="/"):
        """`actor` may also be the headers of a request."""
        headers = {"accept": "text/html", **(server.headers(actor) if isinstance(actor, str) else actor)}
        return cls(server.client, headers, server.client.get(path, headers=headers, follow_redirects=True))

    def text(self, selector="main"):
        return " | ".join(map(words, self.soup.select(selector)))

    def offers(self):
        return [words(element) for element in self.soup.select("main button, main a.button")]

    def _named(self, selector, name):
        found = [element for element in self.soup.select(selector) if name in words(element)]
        assert found, f"no {selector} named {name!r} on: {self.text()}"
        return min(found, key=lambda element: len(words(element)))

    def follow(self, name):
        url = urljoin(str(self.url), self._named("a", name)["href"])
        return Page(self._client, self._headers, self._client.get(url, headers=self._headers, follow_redirects=True))

    def press(self, name, files=None, **typed):
        return self.submit(self._named("button", name), files, typed)

    def form_of(self, button):
        return self.soup.find(id=button["form"]) if button.get("form") else button.find_parent("form")

    def submit(self, button, files, typed):
        """Sends the button's form, with `typed` in place of the values of the fields of those names."""
        form, fields, names = self.form_of(button), {}, set()
        for field in (*form.select("input[name], textarea[name], select[name]"), button):
            names.add(field.get("name"))
            if field.get("name") and (field.get("type") not in ("checkbox", "radio") or field.has_attr("checked")):
                fields.setdefault(field["name"], []).append(_value_of(field))
        assert typed.keys() <= names, f"the form has no field {typed.keys() - names}"
        url = urljoin(str(self.url), button.get("formaction") or form.get("action", ""))
        if form.get("method") == "post":
            reply = self._client.post(
                url, data=fields | typed, files=files, headers=self._headers, follow_redirects=True
            )
        else:
            reply = self._client.get(
                httpx2.URL(url, params=fields | typed), headers=self._headers, follow_redirects=True
            )
        return Page(self._client, self._headers, reply)


def _value_of(field):
    if field.name == "select":
        return (field.select_one("option[selected]") or field.option).get("value", "")
    return field.get_text() if field.name == "textarea" else field.get("value", "")
