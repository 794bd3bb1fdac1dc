//! The one way from a widget, or a background thread, to the controller.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use super::action::WindowAction;
use super::controller::Controller;
use crate::session::{Command, Options};
use crate::store::{Notice, Settings};

pub enum Message {
    Command(Command),
    Action(WindowAction),
    ChangeSettings(Box<dyn FnOnce(&mut Settings) + Send>),
    /// The rest of some work that had to wait for a thread, a dialog or the clipboard.
    Call(Box<dyn FnOnce(&mut Controller) + Send>),
    /// The program was started, for the first time or again.
    Launched(Options),
    /// The pointer or the cursor moved on the board, or its typed name changed.
    Aimed,
    NoSuchPoint(String),
    FocusBoard,
    GameSaved(Option<Notice>),
    Notice(Notice),
    /// The winning line has been seen for long enough.
    ResultDue,
    /// The window's size has settled.
    Resized,
    /// Whether nobody can see the window.
    Hidden(bool),
    /// Light, dark or high contrast changed.
    Restyled,
}

impl Message {
    pub fn call(work: impl FnOnce(&mut Controller) + Send + 'static) -> Self {
        Self::Call(Box::new(work))
    }
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<WindowAction> for Message {
    fn from(action: WindowAction) -> Self {
        Self::Action(action)
    }
}

#[derive(Clone)]
pub struct Outbox {
    sender: async_channel::Sender<Message>,
    is_muted: Rc<Cell<bool>>,
}

impl Outbox {
    pub fn new() -> (Self, async_channel::Receiver<Message>) {
        let (sender, receiver) = async_channel::unbounded();
        (Self { sender, is_muted: Rc::default() }, receiver)
    }

    pub fn send(&self, message: impl Into<Message>) {
        if !self.is_muted.get() {
            self.remote()(message.into());
        }
    }

    /// A sender for another thread. What it sends after the window has closed is dropped.
    pub fn remote(&self) -> impl Fn(Message) + Send + Sync + use<> {
        let sender = self.sender.clone();
        move |message| drop(sender.try_send(message))
    }

    pub fn call(&self, work: impl FnOnce(&mut Controller) + Send + 'static) {
        self.send(Message::call(work));
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings) + Send + 'static) {
        self.send(Message::ChangeSettings(Box::new(change)));
    }

    pub fn on_click<M: Into<Message>>(
        &self,
        button: &impl IsA<gtk::Button>,
        message: impl Fn() -> M + 'static,
    ) {
        let outbox = self.clone();
        button.connect_clicked(move |_| outbox.send(message()));
    }

    /// Sets widgets from state, without their signals passing for the user's choices.
    pub fn muted(&self, update: impl FnOnce()) {
        let was_muted = self.is_muted.replace(true);
        update();
        self.is_muted.set(was_muted);
    }
}
