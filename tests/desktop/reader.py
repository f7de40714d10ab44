"""Plays as a blind player's screen reader would: from announcements and labels alone.

Run as `reader.py classic` or `reader.py memory`, with the game open on the same bus.
It prints each announcement, and `ready` once it has found the window.
"""

import sys
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

PATIENCE_SECONDS = 40
Found = TypeVar("Found")
heard: list[str] = []


def hear(event: Atspi.Event) -> None:
    # What belongs to one moment comes as one announcement.
    heard.extend(event.any_data.split(". "))
    print(event.any_data, flush=True)


def wait_for(what: str, find: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        found = find()
        if found:
            return found
        time.sleep(0.01)
    sys.exit(f"gave up waiting for {what}")


def next_announcement() -> str:
    wait_for("an announcement", lambda: heard)
    return heard.pop(0)


def walk(node: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    yield node
    for index in range(node.get_child_count()):
        child = node.get_child_at_index(index)
        if child:
            yield from walk(child)


def buttons(start_of_label: str) -> list[Atspi.Accessible]:
    try:
        nodes = walk(Atspi.get_desktop(0))
        pushed = (node for node in nodes if node.get_role() == Atspi.Role.PUSH_BUTTON)
        return [node for node in pushed if node.get_name().startswith(start_of_label)]
    except GLib.Error:
        # The tree changed while it was being read.
        return []


def click(start_of_label: str) -> None:
    wait_for(start_of_label, lambda: buttons(start_of_label))[0].do_action(0)


def play_classic() -> None:
    click("Pause")
    wait_for("the pause page", lambda: buttons("Resume"))
    heard.clear()
    click("New Game")
    while "watch" not in next_announcement():
        pass
    colours = []
    while (words := next_announcement()) != "Your turn":
        colours.append(words)
    for colour in colours:
        click(colour)
    while "You won" not in next_announcement():
        pass


def turn(card: str) -> str:
    """Turns a card such as `Card B4`, and returns its face."""
    click(card)
    while not (words := next_announcement()).startswith(card):
        pass
    return words.split(", ")[1].split(".")[0]


def play_memory() -> None:
    cards = [node.get_name().split(",")[0] for node in wait_for("cards", lambda: buttons("Card "))]
    places: dict[str, list[str]] = {}
    for card in cards:
        places.setdefault(turn(card), []).append(card)
    # Two cards that were turned together and matched have gone already.
    together = [cards[index : index + 2] for index in range(0, len(cards), 2)]
    for pair in places.values():
        if pair not in together:
            for card in pair:
                wait_for("it to turn back", lambda: buttons(f"{card}, face down"))
                turn(card)
    while "finished" not in next_announcement():
        pass


def main() -> None:
    listener = Atspi.EventListener.new(hear)
    listener.register("object:announcement")
    wait_for("the window", lambda: buttons("Pause"))
    print("ready", flush=True)
    {"classic": play_classic, "memory": play_memory}[sys.argv[1]]()


main()
