//! Everything that a menu, button or shortcut can ask for.

use gtk::gio;
use gtk::prelude::*;

use super::controller::Controller;
use super::message::Outbox;
use crate::i18n::gettext;
use crate::store::Aids;

/// Opens the file whose path or URI is its parameter.
pub const OPEN_FILE: &str = "win.open-file";
/// Reads the open file again, in the encoding that is its parameter.
pub const REOPEN: &str = "win.reopen";

/// Declares the enum with each action's name and keys. The names are a promise to scripts.
macro_rules! actions {
    ($($action:ident = $name:literal $keys:tt,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum WindowAction { $($action),* }

        impl WindowAction {
            pub const ALL: &[Self] = &[$(Self::$action),*];

            /// The name with its scope, such as `win.undo`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$action => $name),* }
            }

            pub const fn keys(self) -> &'static [&'static str] {
                match self { $(Self::$action => &$keys),* }
            }
        }
    };
}

actions! {
    Start = "win.start" ["<Control>n"],
    Restart = "win.restart" ["<Control>r"],
    Restore = "win.restore" [],
    SwapColours = "win.swap-colors" [],
    Undo = "win.undo" ["<Control>z"],
    Redo = "win.redo" ["<Control><Shift>z", "<Control>y"],
    UndoEdit = "win.undo-edit" [],
    RedoEdit = "win.redo-edit" [],
    Back = "win.back" ["<Alt>Left"],
    Forward = "win.forward" ["<Alt>Right"],
    First = "win.first" ["<Alt>Home"],
    Last = "win.last" ["<Alt>End"],
    Hint = "win.hint" ["<Control>h"],
    Pause = "win.pause" ["<Control>p"],
    SwapSides = "win.swap-sides" ["<Control><Shift>x"],
    Pass = "win.pass" ["<Control><Shift>p"],
    OfferDraw = "win.offer-draw" ["<Control><Shift>d"],
    Resign = "win.resign" ["<Control><Shift>r"],
    NextVariation = "win.next-variation" ["<Alt>Down"],
    PreviousVariation = "win.previous-variation" ["<Alt>Up"],
    MyGames = "win.my-games" ["<Control>g"],
    Open = "win.open" ["<Control>o"],
    CancelOpening = "win.cancel-opening" [],
    Save = "win.save" ["<Control>s"],
    SaveAs = "win.save-as" ["<Control><Shift>s"],
    Copy = "win.copy" ["<Control>c"],
    Paste = "win.paste" ["<Control>v"],
    ExportPng = "win.export-png" [],
    ExportSvg = "win.export-svg" [],
    ExportPdf = "win.export-pdf" [],
    Study = "win.study" ["<Control>e"],
    SetUpPosition = "win.set-up-position" [],
    Continue = "win.continue" [],
    PlayFromHere = "win.play-from-here" [],
    Promote = "win.promote" ["<Control>Up"],
    Delete = "win.delete-variation" ["Delete"],
    Label = "win.label" ["F2"],
    Rotate = "win.rotate" [],
    Mirror = "win.mirror" [],
    Details = "win.details" ["<Alt>Return"],
    Review = "win.review" ["<Control>k"],
    CloseReview = "win.close-review" [],
    NextMistake = "win.next-mistake" ["<Control>m"],
    TryAgain = "win.try-again" ["<Control>t"],
    ShowMe = "win.show-me" ["<Control>l"],
    Puzzles = "win.puzzles" ["<Control>u"],
    NextExercise = "win.next-exercise" [],
    Retry = "win.retry" [],
    StopPractice = "win.stop-practice" ["Escape"],
    FindWin = "win.find-win" ["<Control>f"],
    Analysis = "win.analysis" ["<Control><Shift>a"],
    Threats = "win.threats" ["<Control><Shift>t"],
    Learning = "win.learning-mode" ["<Control><Shift>l"],
    AddEngine = "app.add-engine" [],
    EngineLog = "app.engine-log" [],
    Preferences = "app.preferences" ["<Control>comma"],
    Shortcuts = "app.shortcuts" ["<Control>question"],
    HowToPlay = "app.how-to-play" ["F1"],
    About = "app.about" [],
    Quit = "app.quit" ["<Control>q", "<Control>w"],
}

impl WindowAction {
    pub fn title(self) -> &'static str {
        match self {
            Self::Start => gettext("Start"),
            Self::Restart => gettext("Restart"),
            Self::Restore => gettext("Bring Back"),
            Self::SwapColours => gettext("Swap Colours"),
            Self::Undo => gettext("Undo"),
            Self::Redo => gettext("Redo"),
            Self::UndoEdit => gettext("Undo Edit"),
            Self::RedoEdit => gettext("Redo Edit"),
            Self::Back => gettext("Previous Move"),
            Self::Forward => gettext("Next Move"),
            Self::First => gettext("Start of the Game"),
            Self::Last => gettext("Last Move"),
            Self::Hint => gettext("Hint"),
            Self::Pause => gettext("Pause"),
            Self::SwapSides => gettext("Swap Sides"),
            Self::Pass => gettext("Pass"),
            Self::OfferDraw => gettext("Offer Draw"),
            Self::Resign => gettext("Resign"),
            Self::NextVariation => gettext("Next Variation"),
            Self::PreviousVariation => gettext("Previous Variation"),
            Self::MyGames => gettext("My Games"),
            Self::Open => gettext("Open…"),
            Self::CancelOpening => gettext("Cancel"),
            Self::Save => gettext("Save"),
            Self::SaveAs => gettext("Save As…"),
            Self::Copy => gettext("Copy Moves"),
            Self::Paste => gettext("Paste a Game"),
            Self::ExportPng => gettext("Export as PNG…"),
            Self::ExportSvg => gettext("Export as SVG…"),
            Self::ExportPdf => gettext("Export as PDF…"),
            Self::Study => gettext("Study This Game"),
            Self::SetUpPosition => gettext("Set Up a Position"),
            Self::Continue => gettext("Continue Game"),
            Self::PlayFromHere => gettext("Play from Here"),
            Self::Promote => gettext("Make This the Main Line"),
            Self::Delete => gettext("Delete from This Move On"),
            Self::Label => gettext("Label This Move…"),
            Self::Rotate => gettext("Rotate"),
            Self::Mirror => gettext("Mirror"),
            Self::Details => gettext("Game Details"),
            Self::Review => gettext("Review"),
            Self::CloseReview | Self::StopPractice => gettext("Done"),
            Self::NextMistake => gettext("Next Mistake"),
            Self::TryAgain => gettext("Try Again"),
            Self::ShowMe => gettext("Show Me"),
            Self::Puzzles => gettext("Puzzles"),
            Self::NextExercise => gettext("Next"),
            Self::Retry => gettext("Retry"),
            Self::FindWin => gettext("Find a Win"),
            Self::Analysis => gettext("Live Analysis"),
            Self::Threats => gettext("Show Threats"),
            Self::Learning => gettext("Warn Me of Losing Moves"),
            Self::AddEngine => gettext("Add…"),
            Self::EngineLog => gettext("Engine Log"),
            Self::Preferences => gettext("Preferences"),
            Self::Shortcuts => gettext("Keyboard Shortcuts"),
            Self::HowToPlay => gettext("How to Play"),
            Self::About => gettext("About Gomoku"),
            Self::Quit => gettext("Quit"),
        }
    }

    /// The switch that this action flips, if it is one.
    pub fn switch(self, aids: &mut Aids) -> Option<&mut bool> {
        match self {
            Self::Analysis => Some(&mut aids.analysis),
            Self::Threats => Some(&mut aids.threats),
            Self::Learning => Some(&mut aids.warnings),
            _ => None,
        }
    }

    /// A button that leaves the focus on the board when it is clicked.
    pub fn button(self) -> gtk::Button {
        gtk::Button::builder()
            .label(self.title())
            .action_name(self.name())
            .focus_on_click(false)
            .build()
    }
}

/// A menu with a section for each slice.
pub fn menu(sections: &[&[WindowAction]]) -> gio::Menu {
    let menu = gio::Menu::new();
    sections.iter().for_each(|actions| menu.append_section(None, &section(actions)));
    menu
}

pub fn section(actions: &[WindowAction]) -> gio::Menu {
    let section = gio::Menu::new();
    for action in actions {
        let item = gio::MenuItem::new(Some(action.title()), Some(action.name()));
        item.set_attribute_value(
            "accel",
            action.keys().first().map(|keys| keys.to_variant()).as_ref(),
        );
        section.append_item(&item);
    }
    section
}

fn add_with_text(
    window: &adw::ApplicationWindow,
    name: &str,
    outbox: &Outbox,
    act: fn(&mut Controller, &str),
) {
    let (action, outbox) = (
        gio::SimpleAction::new(name.trim_start_matches("win."), Some(glib::VariantTy::STRING)),
        outbox.clone(),
    );
    action.connect_activate(move |_, text| {
        let text = text.and_then(|text| text.get::<String>()).unwrap_or_default();
        outbox.call(move |controller| act(controller, &text));
    });
    window.add_action(&action);
}

/// The installed actions.
pub struct Actions(Vec<(WindowAction, gio::SimpleAction)>);

impl Actions {
    pub fn install(
        app: &adw::Application,
        window: &adw::ApplicationWindow,
        outbox: &Outbox,
    ) -> Self {
        let shortcuts = gtk::ShortcutController::new();
        let install = |&action: &WindowAction| {
            let (scope, name) = action.name().split_once('.').unwrap_or_default();
            let simple = match action.switch(&mut Aids::default()) {
                Some(is_on) => gio::SimpleAction::new_stateful(name, None, &is_on.to_variant()),
                None => gio::SimpleAction::new(name, None),
            };
            let outbox = outbox.clone();
            simple.connect_activate(move |_, _| outbox.send(action));
            if scope == "app" {
                app.add_action(&simple)
            } else {
                window.add_action(&simple)
            }
            // Keys belong to the window's bubble phase, so that a text field keeps its own Ctrl+Z.
            for trigger in
                action.keys().iter().filter_map(|keys| gtk::ShortcutTrigger::parse_string(keys))
            {
                shortcuts.add_shortcut(gtk::Shortcut::new(
                    Some(trigger),
                    Some(gtk::NamedAction::new(action.name())),
                ));
            }
            (action, simple)
        };
        let actions = Self(WindowAction::ALL.iter().map(install).collect());
        window.add_controller(shortcuts);
        add_with_text(window, OPEN_FILE, outbox, |controller, file| {
            gio::File::for_commandline_arg(file)
                .path()
                .into_iter()
                .for_each(|path| controller.open_file(path, None));
        });
        add_with_text(window, REOPEN, outbox, |controller, name| {
            name.parse().into_iter().for_each(|encoding| controller.reopen(encoding))
        });
        app.set_accels_for_action(WindowAction::Quit.name(), &WindowAction::Quit.keys()[..1]);
        actions
    }

    pub fn show_switches(&self, mut aids: Aids) {
        for (action, simple) in &self.0 {
            action
                .switch(&mut aids)
                .into_iter()
                .for_each(|is_on| simple.set_state(&is_on.to_variant()));
        }
    }

    pub fn enable(&self, is_enabled: impl Fn(WindowAction) -> bool) {
        self.0.iter().for_each(|(action, simple)| simple.set_enabled(is_enabled(*action)));
    }
}
