from wette.ui.pages.decks.builder import changed_goal as changed_goal
