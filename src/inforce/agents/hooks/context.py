"""The context that a hook adds: the brief at the start, and what `recall` finds for each prompt."""

from inforce.agents.common import sanitize_text
from inforce.agents.hooks.events import CONTEXT_BUDGET, HookEvent, HookReply
from inforce.features.brief import brief
from inforce.features.ingest.shared_memory import is_shared
from inforce.memory import Memory

_PROMPT_END_CHARACTERS = 1500  # Kept at each end of a long prompt, whose middle is usually pasted text.


def reply_to_start(memory: Memory, event: HookEvent) -> HookReply | None:
    if memory._remote:  # A server cannot see which files the client has loaded.
        return HookReply(memory.brief(CONTEXT_BUDGET))
    from inforce.agents.hooks.loaded_files import LoadedFiles  # Lazy: no other event needs it.

    session, for_person, for_model = memory._session, "", ""
    # In a memory that a team shares, one person's checkout must not revise everyone's rules.
    if event.hook_event_name == "SessionStart" and not is_shared(session):
        from inforce.agents.hooks.file_notices import refresh_files  # Lazy: a prompt's hook reads no files.

        for_person, for_model = refresh_files(session, event)
    for_model += "\n\n" if for_model else ""
    text = brief(session, CONTEXT_BUDGET - len(for_model), None, LoadedFiles(event, session.home).text_of)
    return HookReply(for_model + text, notice=for_person)


def reply_to_prompt(memory: Memory, event: HookEvent) -> HookReply | None:
    if not (text := sanitize_text(event.prompt).strip()):
        return None
    if len(text) > 2 * _PROMPT_END_CHARACTERS:
        text = f"{text[:_PROMPT_END_CHARACTERS]}\n{text[-_PROMPT_END_CHARACTERS:]}"
    recalled = memory.recall(text).to_prompt()
    return HookReply(f"Recalled from the memory, inforce:\n{recalled}") if recalled else None
