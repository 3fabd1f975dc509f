"""The page of the people that this device knows: rename one, merge two, or forget one."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.formats.people import People, Person
from wette.formats.settings import clean_person_name
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.pages.shared.widgets import tip, undo_line
from wette.ui.seating import with_people
from wette.ui.state.controls import Action, Control, Html
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button, labelled, name_input
from wette.ui.widgets.layouts import dialog_layout, page_layout
from wette.ui.widgets.people import face_choice, person_badge, person_labels
from wette.ui.words.seats import person_name


class PeopleAction(Action):
    """The actions that open a person's dialog, and rename, merge or forget them or undo that."""

    OPEN_OR_UNDO = "person"  # Its value is the id to open, or the forgotten `Person` to bring back.
    NAME = "person-name"
    FACE = "face"
    SAME_AS = "same-as"  # chooses whom to merge with
    MERGE = "merge"
    SEPARATE = "separate"
    FORGET = "forget"


@dataclass(frozen=True)
class PeoplePage(Page):
    """The list of people, with a dialog for one of them. Every change can be undone here later."""

    opened: str | None = None  # the id of the person whose dialog is open
    untyped: Person | None = None  # that person before typing began, for a field that is emptied
    same_as: str = ""  # the id of the person that is chosen to merge them into
    announcement: str = ""

    def back(self) -> Page | None:
        return None if self.opened is None else PeoplePage(pending_jobs=self.pending_jobs)

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Changes the people at once, and the lineup and a game in progress with them."""
        people, page = model.people, PeoplePage(self.opened, pending_jobs=self.pending_jobs)
        person = people.get(self.opened or "") or Person("")
        match PeopleAction(tap.action):
            case PeopleAction.OPEN_OR_UNDO if isinstance(tap.value, Person):
                people = people.forget(tap.value, False)
            case PeopleAction.OPEN_OR_UNDO:
                return replace(page, opened=tap.value_as(str))
            case PeopleAction.NAME:
                page = replace(self, untyped=(old := self.untyped or person))
                if name := clean_person_name(tap.text):
                    people = people.edit(person, name, person.face)
                else:
                    people = people.with_first([replace(old, edits=person.edits + 1)])
            case PeopleAction.FACE:
                people = people.edit(person, person.name, tap.value_as(str))
            case PeopleAction.SAME_AS:
                return replace(page, same_as=tap.value_as(str))
            case PeopleAction.MERGE:
                people = people.merge(person, into := tap.value_as(Person))
                page = replace(page, opened=into.id, announcement=_merged_text(person))
            case PeopleAction.SEPARATE:
                people = people.separate(tap.value_as(Person))
            case PeopleAction.FORGET:
                people = people.forget(person)
                page = replace(page, opened=None, announcement=_forgotten_text(person))
        return Step(with_people(model.swap_page(self, page), people))

    def draw(self, model: Model) -> Frame:
        """Draws a row for each person, guest and forgotten one, and the dialog that is open."""
        people = model.people
        listed = {one.id: one for one in people.entries if people.get(one.id) is one}
        labels = person_labels(listed.values())
        rows = (
            h.li(id=f"person-{n}")[_row(listed[id_], label)]
            for n, (id_, label) in enumerate(labels.items())
        )
        html = page_layout(
            "people",
            tr("People"),
            h.ul(".list-rows")[rows] if labels else None,
            tip(tr("To add someone, type their name when you set up a game.")),
        )
        person = people.get(self.opened or "")
        dialog = self._dialog(people, person) if person and person in people.current else Html()
        return Frame(Screen.PEOPLE, html, dialog=dialog, announcement=self.announcement)

    def _dialog(self, people: People, person: Person) -> Html:
        """Draws the controls that rename a person, change their face, and merge or forget them."""
        name = name_input(Control(PeopleAction.NAME, id="person-name"), person.name)
        others = person_labels(other for other in people.named if other.id != person.id)
        same_as = Control(PeopleAction.SAME_AS).select({"": tr("Nobody")} | others, self.same_as)
        into = people.get(self.same_as) if self.same_as in others else None
        has_namesake = bool(person.name and people.find(person.name, "", [person.id]))
        return dialog_layout(
            person_labels([person])[person.id],
            labelled(tr("Name"), name),
            has_namesake and tip(tr("Someone else here has this name too.")),
            face_choice(PeopleAction.FACE, person.face)
            if person.name
            else tip(tr("With a name, this guest’s games become a person’s.")),
            bool(others) and labelled(tr("The same person as"), same_as),
            into is not None
            and button(
                tr("Merge with {name}", name=person_name(into)),
                Control(PeopleAction.MERGE, into, name=""),
                "check",
                "main",
            ),
            (
                undo_line(_merged_text(one), Control(PeopleAction.SEPARATE, one, name=one.id))
                for one in people.merged_with(person)
                if one.merged_into == person.id
            ),
            button(tr("Forget this person"), Control(PeopleAction.FORGET), "trash"),
            tip(tr("Their games stay in the history, and you can bring them back.")),
        )


def _row(person: Person, label: str) -> Node:
    """Draws a person's row, or an Undo if they are forgotten.

    Both have the same action and name, so that the keyboard's focus passes from one to the other.
    """
    if person.forgotten:
        return undo_line(
            _forgotten_text(person), Control(PeopleAction.OPEN_OR_UNDO, person, name=person.id)
        )
    row = Control(PeopleAction.OPEN_OR_UNDO, person.id).button(".list-row.panel")
    return row[person_badge(person), h.span[h.b[label]], icon("pencil")]


def _merged_text(person: Person) -> str:
    return tr("Merged: {name}", name=person_labels([person])[person.id])


def _forgotten_text(person: Person) -> str:
    return tr("Forgotten: {name}", name=person_labels([person])[person.id])
