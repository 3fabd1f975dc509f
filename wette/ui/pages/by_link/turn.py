"""The page on which a game by link is played, with the screens and handlers of any other game.

Those work on a model's `game`. So the page hands them a *stage*: a model that is never saved, and
that has this game in place of the one on the table.
"""

from dataclasses import dataclass, replace

from wette.engine.errors import Phrase
from wette.engine.view import Phase
from wette.formats.identity import given_name, person_ids
from wette.formats.link_games import LinkGame, find_game
from wette.formats.matches import rematch
from wette.formats.meta import with_meta
from wette.formats.people import Person
from wette.formats.settings import Settings
from wette.formats.turns import rematch_id, seeded_throw
from wette.ui.pages.by_link import catching_up, screens
from wette.ui.pages.by_link.keeping import keep, leave, take_seat
from wette.ui.pages.by_link.screens import TurnAction
from wette.ui.pages.share import SendAction, SendingPage
from wette.ui.pages.shared.exchange import CopyText, ShareText
from wette.ui.play import moves
from wette.ui.play import update as play
from wette.ui.play.actions import LookupAction, PlayAction, PlayerAction
from wette.ui.play.scene_builder import close_hand, scene_of
from wette.ui.seating import with_current_names
from wette.ui.state.frame import Frame, PlayScreen
from wette.ui.state.jobs import Job, Pause, Roll
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.notices import Notice
from wette.ui.state.scene import Scene
from wette.ui.state.selection import Animation

OLDER_LINK = Notice(Phrase("That was an older link. This is the game as it stands now."))
_RESULT_UNSENT = Notice(Phrase("Send the last game’s result too. It waits under “Games by link”."))
# Nobody else is at this device, so only the turn's first hand has a curtain.
_STAGE_SETTINGS = Settings(quick_pass=True, quick_pass_offered=True)


@dataclass(frozen=True)
class TurnPage(SendingPage):
    """One game by link: what its player has missed, their turn, and then the link to send."""

    link_game: LinkGame  # as it was stored when this page last changed
    stage: Model
    is_catching_up: bool  # The stage shows an earlier moment of the game.
    is_curtained: bool = True  # The player has not said yet that the turn is theirs.

    @staticmethod
    def create(link_game: LinkGame) -> "TurnPage":
        """Returns the page at the start of a turn. A reload opens the game again by `on_offer`."""
        missed = catching_up.first_missed(link_game)
        stage = Model(game=missed or link_game.game)
        return TurnPage(link_game, stage, bool(missed), on_offer=f"#{link_game.fragment}")

    def jobs(self, model: Model) -> tuple[Job, ...]:
        """Returns the pending jobs, and the pause in what was missed or else the coach's work."""
        page = self._current(model)
        if page.is_catching_up:
            is_watched = model.visible and not model.dialog and model.pages[-1] is self
            job: Job | None = catching_up.pause(page.stage) if is_watched else None
        else:
            job = moves.due_job(page.stage)
        return (*self.pending_jobs, job) if job else self.pending_jobs

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Handles what is particular to a game by link, and hands other taps to the game's own."""
        page = self._current(model)
        if isinstance(tap.action, SendAction):
            return page.with_job(tap.value_as(Job))
        if isinstance(tap.action, TurnAction):
            return page._act(model.swap_page(self, page), tap.action, tap)
        if isinstance(tap.action, LookupAction):
            dialog = play.update(page.stage, page._scene(), tap).model.dialog
            return Step(replace(model, dialog=dialog))
        if tap.action is PlayerAction.COACH and (person := page._person(model)):
            return Step(replace(model, people=model.people.with_coach(person, not person.coach)))
        if tap.action is PlayAction.OPEN and page._scene().view.phase is Phase.STEER:
            return replace(page, is_curtained=False)
        step = play.update(page.stage, page._scene(), tap)
        return replace(page, is_curtained=False)._after(model, self, step)

    def on_done(self, model: Model, done: Done) -> Page | Step:
        """Goes on with what was missed, takes the coach's figures, or notes that a link is sent."""
        page = self._current(model)
        if isinstance(done.job, Pause):
            return page._act(model.swap_page(self, page), TurnAction.GO_ON, Tap(TurnAction.GO_ON))
        if not isinstance(done.job, ShareText | CopyText):
            return replace(page, stage=moves.apply_job(page.stage, done).model)
        after = SendingPage.on_done(page, model, done)
        assert isinstance(after, TurnPage)
        if not (done.result and done.job.text.endswith(page.link_game.fragment)):
            return after
        model = model.without_notice(_RESULT_UNSENT) if page.link_game.is_over else model
        return Step(after._stored(model, self, replace(page.link_game, is_sent=True)))

    def back(self) -> Page | None:
        closed = self.without_secrets()
        return None if closed is self else closed

    def without_secrets(self) -> Page:
        closed = close_hand(self.stage)
        return self if closed is self.stage else replace(self, stage=closed)

    def on_return(self, closed: Page) -> Page:
        return replace(self, stage=replace(self.stage, animation=Animation()))  # It has been seen.

    def draw(self, model: Model) -> Frame:
        """Draws the game's screen, or the link to send once this device has done its part."""
        page = self._current(model)
        parcel = screens.Parcel(
            f"{model.device.address}#{page.link_game.fragment}",
            model.device,
            page.link_game.is_sent,
            page.status_text(),
            page.send_status == "failed",
        )
        return screens.draw(model, page._scene(), page.link_game, parcel, page.is_catching_up)

    def _current(self, model: Model) -> "TurnPage":
        """Returns the page with its stage in step with the model, which another tab may change."""
        page, stored = self, find_game(model.link_games, self.link_game.id) or self.link_game
        if stored.game.moves != self.link_game.game.moves:
            page = replace(TurnPage.create(stored), pending_jobs=self.pending_jobs)
        assert page.stage.game is not None
        person, game = page._person(model), with_current_names(page.stage.game, model.people)
        stage = replace(
            page.stage,
            game=with_meta(game, coach=[stored.seat] if person and person.coach else None),
            settings=replace(_STAGE_SETTINGS, language=model.language),
            people=model.people,
        )
        return replace(page, link_game=stored, stage=stage)

    def _person(self, model: Model) -> Person | None:
        return model.people.get(person_ids(self.link_game.game)[self.link_game.seat] or "")

    def _scene(self) -> Scene:
        """Returns the stage's scene, but with a curtain wherever it is not this player's to act."""
        scene, seat = scene_of(self.stage), self.link_game.seat
        assert scene is not None
        scene = replace(scene, link_seat=seat)
        if scene.screen is not PlayScreen.STEER:
            return scene
        if self.is_catching_up:
            return replace(scene, screen=PlayScreen.WATCH)
        # In a deck's last round nobody bets, so a turn begins with the steering.
        if scene.thrower != seat or (self.is_curtained and not scene.view.rerolls):
            return replace(scene, screen=PlayScreen.CURTAIN, chooser=scene.thrower)
        return scene

    def _act(self, model: Model, action: TurnAction, tap: Tap) -> Step:
        """Handles one of the page's own actions. This page must be in the model's stack."""
        link_game = self.link_game
        match action:
            case TurnAction.GO_ON:
                assert self.stage.game is not None
                goes_on = self.stage.game.phase is Phase.STEER
                stage, sounds = catching_up.next_step(self.stage, link_game.game)
                page = replace(self, stage=stage, is_catching_up=goes_on)
                if goes_on:
                    return Step(model.swap_page(self, page), sounds)
                return Step(page._stored(model, self, replace(link_game, has_news=False)), sounds)
            case TurnAction.REVIEW:
                from wette.ui.pages.review import ReviewPage  # It imports the whole strategy.

                return Step(model.with_page(ReviewPage.create(link_game.game, model.people)))
            case TurnAction.REMATCH:
                again = find_game(model.link_games, rematch_id(link_game.game))
                again = again or _rematch(link_game, tap.time)
                model = replace(model, notice=_RESULT_UNSENT) if link_game.needs_player else model
                return Step(keep(model, again).swap_page(self, TurnPage.create(again)))
            case TurnAction.OTHER_SEAT:
                game, seat = link_game.game, 1 - link_game.seat
                model, other = take_seat(model, game, seat, given_name(game, seat), tap.nonce)
                return Step(replace(model, dialog=None).swap_page(self, TurnPage.create(other)))
            case TurnAction.LEAVE:
                return Step(leave(model).without_notice(OLDER_LINK))
            case TurnAction.GIVE_UP:
                others = tuple(one for one in model.link_games if one.id != link_game.id)
                return Step(replace(leave(model).without_notice(OLDER_LINK), link_games=others))

    def _after(self, model: Model, old: Page, step: Step) -> Step:
        """Takes the stage after a tap, throws any dice that are due, and stores a move."""
        stage, sounds = step
        if isinstance(roll := moves.due_job(stage), Roll) and stage.game:
            stage, more = moves.apply_job(stage, Done(roll, seeded_throw(stage.game)))
            sounds += more
        assert stage.game is not None
        if stage.game.moves == self.link_game.game.moves:
            return Step(model.swap_page(old, replace(self, stage=stage)), sounds)
        moved = LinkGame(with_meta(stage.game, coach=None), self.link_game.seat, has_moved=True)
        if moved.is_for_other:
            stage = replace(stage, selection=None)  # Quick pass has opened the other's hand.
        page = replace(self, stage=stage, send_status="")
        return Step(page._stored(model.without_notice(OLDER_LINK), old, moved), sounds)

    def _stored(self, model: Model, old: Page, link_game: LinkGame) -> Model:
        """Returns the model with the game stored, and with this page for it in place of `old`."""
        page = replace(self, link_game=link_game, on_offer=f"#{link_game.fragment}")
        return keep(model, link_game).swap_page(old, page)


def _rematch(ended: LinkGame, now: str) -> LinkGame:
    """Returns the next game of these two. If both ask for it, they get the same game."""
    game = with_meta(rematch(ended.game, now, rematch_id(ended.game)), by_link=True)
    return LinkGame(game, ended.seat, has_moved=True)
