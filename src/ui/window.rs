//! The main window's widgets, and how they show a session.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use glib::clone;

use super::action::WindowAction::{self, *};
use super::action_map::Actions;
use super::board::BoardView;
use super::feedback::Feedback;
use super::layout::BoardLayout;
use super::message::{Message, Outbox};
use super::paint::Look;
use super::panel::Panel;
use super::widgets::{self, column};
use super::{menu, request, view, words};
use crate::i18n::{fill, gettext};
use crate::session::{Command, FileCommand, Session};
use crate::settings::Change;

const RESIZE_SETTLES: Duration = Duration::from_millis(400);

pub struct Window {
    pub window: adw::ApplicationWindow,
    pub board: Rc<BoardView>,
    pub feedback: Feedback,
    title: adw::WindowTitle,
    back: gtk::Button,
    /// Says that something is not saved, for as long as it is not.
    banner: gtk::Label,
    status: gtk::Label,
    small_print: gtk::Label,
    /// What the status line says when no point is being typed.
    status_text: String,
    panel: Panel,
    actions: Actions,
    outbox: Outbox,
}

impl Window {
    pub fn new(app: &adw::Application, outbox: &Outbox, session: &Session) -> Self {
        let settings = session.settings();
        let layout = BoardLayout::for_width(settings.window_width.0);
        let board = BoardView::new(view::scene(session), Look::from(settings), outbox);
        let status = gtk::Label::builder()
            .accessible_role(gtk::AccessibleRole::Status)
            .ellipsize(gtk::pango::EllipsizeMode::End)
            .css_classes(["status"])
            .build();
        let small_print = widgets::caption(&["caption", "dim-label", "numeric"]);
        small_print.set_xalign(0.5);
        let lines = column(0, &[status.upcast_ref(), small_print.upcast_ref()]);
        lines.set_valign(gtk::Align::Center);
        let panel = Panel::new(outbox, &layout);
        let body =
            column(0, &[board.widget.upcast_ref(), lines.upcast_ref(), panel.widget.upcast_ref()]);
        body.set_layout_manager(Some(layout.clone()));
        let toasts = toast_overlay(&body, &layout);

        let title = adw::WindowTitle::new(gettext("Gomoku"), "");
        layout.bind_property("cramped", &title, "visible").invert_boolean().sync_create().build();
        let (back, banner) = (back_button(), banner());
        let parts = [
            &header_bar(&back, &title, &layout).upcast(),
            banner.upcast_ref(),
            toasts.upcast_ref(),
        ];
        let window = adw::ApplicationWindow::builder()
            .application(app)
            .title(gettext("Gomoku"))
            .default_width(settings.window_width.0)
            .default_height(settings.window_height.0)
            .maximized(settings.maximized)
            .content(&column(0, &parts))
            .build();
        window.add_controller(board.typing_controller());
        watch(&window, outbox);
        window.add_controller(drop_target(outbox));
        let (actions, feedback) =
            (Actions::install(app, &window, outbox), Feedback::new(&window, toasts));
        Self {
            window,
            board,
            feedback,
            title,
            back,
            banner,
            status,
            small_print,
            status_text: String::new(),
            panel,
            actions,
            outbox: outbox.clone(),
        }
    }

    pub fn show(&mut self, session: &Session, look: Look) {
        let (line, aids) = (session.line(), session.settings().aids);
        self.outbox.muted(|| {
            self.board.show(view::scene(session), look);
            self.panel.show(session, look.palette);
        });
        self.title.set_title(&words::title(session));
        self.title.set_subtitle(&words::subtitle(line));
        let way_back = session.way_back().map(words::way_back);
        way_back.iter().for_each(|name| widgets::name(&self.back, name));
        self.back.set_visible(way_back.is_some());
        self.show_fault(session);
        let analysis = session.analysis().map(|it| words::analysis(it, line.position().to_move()));
        self.small_print.set_visible(aids.analysis && session.takes_aids());
        self.small_print.set_label(&analysis.unwrap_or_default());
        self.actions.show_switches(aids);
        self.status_text = words::status(session);
        self.show_status();
    }

    /// Makes keys and actions mean what they do in `session`, which may not be on show yet.
    pub fn listen_for(&self, session: &Session) {
        self.board.set_browsing(view::is_browsing(session));
        self.actions.enable(|action| request::of(action, session).is_some());
    }

    pub fn size(&self) -> Change {
        let (width, height) = self.window.default_size();
        Change::Window { width, height, maximized: self.window.is_maximized() }
    }

    fn show_fault(&mut self, session: &Session) {
        let text = session.fault().map(words::not_saved).unwrap_or_default();
        if text != self.banner.label() {
            self.banner.set_label(&text);
            self.banner.set_visible(!text.is_empty());
            self.feedback.announce(if text.is_empty() {
                gettext("Everything is saved again")
            } else {
                &text
            });
        }
    }

    pub fn show_status(&self) {
        let typed = self.board.typed();
        let prompt = fill(gettext("{point} — press Enter to play"), &[("point", &typed)]);
        self.status.set_label(if typed.is_empty() { &self.status_text } else { &prompt });
    }
}

/// With the panel below the board, toasts rise clear of its buttons.
fn toast_overlay(body: &gtk::Box, layout: &BoardLayout) -> adw::ToastOverlay {
    let toasts = adw::ToastOverlay::new();
    toasts.set_child(Some(body));
    toasts.set_vexpand(true);
    layout.connect_narrow_notify(glib::clone!(
        #[weak]
        toasts,
        move |layout| toasts.set_css_classes(if layout.narrow() { &["raised"] } else { &[] })
    ));
    toasts
}

fn back_button() -> gtk::Button {
    let button = Return.button();
    button.set_icon_name("go-previous-symbolic");
    button.set_visible(false);
    button
}

fn banner() -> gtk::Label {
    let banner = widgets::paragraph("", &["unsaved"]);
    banner.set_xalign(0.5);
    banner.set_visible(false);
    banner
}

fn header_bar(
    back: &gtk::Button,
    title: &adw::WindowTitle,
    layout: &BoardLayout,
) -> adw::HeaderBar {
    let bar = adw::HeaderBar::builder().title_widget(title).build();
    bar.pack_start(back);
    bar.pack_start(&Start.button());
    let restart = Restart.button();
    bar.pack_start(&restart);
    // The smallest window has room for only one of the two.
    let has_room = glib::closure!(|_: Option<glib::Object>, goes_back: bool, is_cramped: bool| {
        !(goes_back && is_cramped)
    });
    let inputs = [back.property_expression("visible"), layout.property_expression("cramped")];
    gtk::ClosureExpression::new::<bool>(inputs, has_room).bind(
        &restart,
        "visible",
        glib::Object::NONE,
    );
    bar.pack_end(&menu::button());
    bar.pack_end(&menu::coach_button());
    bar
}

/// Takes a file or some text that is dropped on the window.
fn drop_target(outbox: &Outbox) -> gtk::DropTarget {
    let (target, outbox) =
        (gtk::DropTarget::new(glib::Type::INVALID, gtk::gdk::DragAction::COPY), outbox.clone());
    target.set_types(&[gtk::gdk::FileList::static_type(), String::static_type()]);
    target.connect_drop(move |_, value, _, _| {
        let path =
            value.get::<gtk::gdk::FileList>().ok().and_then(|list| list.files().first()?.path());
        match (path, value.get::<String>()) {
            (Some(path), _) => outbox.send(FileCommand::Open(path)),
            (None, Ok(text)) => outbox.send(FileCommand::OpenText(text)),
            (None, Err(_)) => return false,
        }
        true
    });
    target
}

/// Reports closing, and a new size once it has settled.
fn watch(window: &adw::ApplicationWindow, outbox: &Outbox) {
    window.connect_close_request(clone!(
        #[strong]
        outbox,
        move |_| {
            outbox.send(WindowAction::Quit);
            glib::Propagation::Stop
        }
    ));
    window.connect_realize(clone!(
        #[strong]
        outbox,
        move |window| watch_visibility(window, &outbox)
    ));
    let is_waiting = Rc::new(Cell::new(false));
    for property in ["default-width", "default-height", "maximized"] {
        window.connect_notify_local(
            Some(property),
            clone!(
                #[strong]
                outbox,
                #[strong]
                is_waiting,
                move |_, _| {
                    if !is_waiting.replace(true) {
                        glib::timeout_add_local_once(
                            RESIZE_SETTLES,
                            clone!(
                                #[strong]
                                outbox,
                                #[strong]
                                is_waiting,
                                move || {
                                    is_waiting.set(false);
                                    outbox.send(Message::Resized);
                                }
                            ),
                        );
                    }
                }
            ),
        );
    }
}

fn watch_visibility(window: &adw::ApplicationWindow, outbox: &Outbox) {
    // GTK 4.12 and later set this bit while a window is covered or on another workspace.
    const SUSPENDED: u32 = 1 << 16;
    let (Some(surface), outbox) =
        (window.surface().and_downcast::<gtk::gdk::Toplevel>(), outbox.clone())
    else {
        return;
    };
    surface.connect_state_notify(move |surface| {
        let state = surface
            .property_value("state")
            .transform::<u32>()
            .ok()
            .and_then(|bits| bits.get::<u32>().ok())
            .unwrap_or(0);
        outbox.send(Command::Hidden(
            state & (gtk::gdk::ToplevelState::MINIMIZED.bits() | SUSPENDED) != 0,
        ));
    });
}
