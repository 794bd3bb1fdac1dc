"""A launch that meets another instance, running or closing."""

import contextlib
import os
import signal

import pytest
from gi.repository import Gio, GLib
from gomoku import APP_ID, TWO_PLAYERS, Gomoku

from drive import wait_for

PATH = "/" + APP_ID.replace(".", "/")
BUS = "org.freedesktop.DBus"


@pytest.fixture
def was_called(desktop):
    """Tells whether a launch has called the instance that owns our name."""
    monitor, log = desktop.spawn(["dbus-monitor", "--session", f"path={PATH}"])
    wait_for(lambda: "NameLost" in log.read_text(), "the bus monitor")
    yield lambda: "member=DescribeAll" in log.read_text()
    monitor.terminate()


@contextlib.contextmanager
def about_to_quit(game):
    """Holds a game still with Quit waiting, so that whatever is sent meanwhile comes just after."""
    bus, process = game.desktop.session_bus, game.app.process
    process.send_signal(signal.SIGSTOP)
    os.waitpid(process.pid, os.WUNTRACED)
    try:
        action = GLib.Variant("(sava{sv})", ("quit", [], {}))
        bus.call(APP_ID, PATH, "org.gtk.Actions", "Activate", action, None, 0, -1)
        bus.flush_sync()
        yield
    finally:
        process.send_signal(signal.SIGCONT)
    assert process.wait(10) == 0


def ask_bus(desktop, method, signature, *args):
    arguments = GLib.Variant(signature, args)
    desktop.session_bus.call_sync(BUS, "/", BUS, method, arguments, None, 0, -1)


def test_a_second_launch_hands_its_arguments_over(launch, game):
    assert launch.spawn("--preferences", home=game.home).process.wait(10) == 0
    game.dialog("Preferences")


def test_a_launch_just_after_quit_opens_a_window(launch, game, was_called):
    game.type_moves("h8")
    game.shows("H8, black")
    with about_to_quit(game):
        again = Gomoku(launch.spawn(home=game.home))
        wait_for(was_called, "the launch to reach the closing game")
    again.shows("H8, black")


def test_a_launch_outlasts_an_instance_that_has_only_its_name_left(
    launch, desktop, was_called, tmp_path
):
    ask_bus(desktop, "RequestName", "(su)", APP_ID, 0)
    try:
        game = Gomoku(launch.spawn(*TWO_PLAYERS, "--size", "9", home=tmp_path))
        wait_for(was_called, "the launch to reach the name's owner")
    finally:
        ask_bus(desktop, "ReleaseName", "(s)", APP_ID)
    assert game.lines() == 9


def test_a_closing_game_does_not_claim_to_have_taken_a_launch(game):
    bus, replies = game.desktop.session_bus, []
    call = Gio.DBusMessage.new_method_call(APP_ID, PATH, "org.gtk.Application", "CommandLine")
    call.set_body(GLib.Variant("(oaaya{sv})", ("/launch", [b"wuziqi\0"], {})))
    with about_to_quit(game):
        bus.send_message_with_reply(call, 0, -1, None, lambda _, reply: replies.append(reply))
        bus.flush_sync()
    wait_for(lambda: GLib.MainContext.default().iteration(False) and replies, "the reply")
    assert bus.send_message_with_reply_finish(replies[0]).get_error_name()
