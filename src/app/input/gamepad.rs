//! A gamepad plays by its own table of buttons. In the menu and in dialogs it stands in for the arrows, Enter and Esc.

use std::time::Instant;

use bevy::{
    ecs::message::MessageCursor,
    input::gamepad::{GamepadButton::*, GamepadConnection, GamepadEvent},
    prelude::*,
    window::WindowEvent,
    winit::EventLoopProxyWrapper,
};
use bevy_egui::{PrimaryEguiContext, egui, input::EguiInputEvent};

use super::{
    bindings::Bindings,
    commands::{COMMANDS, Command, Scope},
    keys::{Keyboard, keys_of},
    queue::{FIRST_REPEAT, REPEAT},
};
use crate::{
    app::{
        engine::{Activity, Phase, waker},
        state::{Action, CurrentGame},
    },
    game::{Mode, Notice},
    say,
};

/// Each button, what is printed on it, and the commands that it asks for, by their names.
const BUTTONS: [(GamepadButton, &str, &[&str]); 16] = [
    (DPadUp, "↑", &["play.forward", "watch.faster"]),
    (DPadLeft, "←", &["play.left", "watch.back"]),
    (DPadDown, "↓", &["play.back", "watch.slower"]),
    (DPadRight, "→", &["play.right", "watch.on"]),
    (RightTrigger, "RB", &["play.up", "floor-above"]),
    (LeftTrigger, "LB", &["play.down", "floor-below"]),
    (South, "A", &["play.wait", "play.next", "watch.play"]),
    (East, "B", &["play.undo", "menu"]),
    (West, "X", &["play.review", "play.hint", "watch.follow"]),
    (North, "Y", &["play.restart", "play"]),
    (LeftTrigger2, "LT", &["turn-left"]),
    (RightTrigger2, "RT", &["turn-right"]),
    (LeftThumb, "LS", &["play.route"]),
    (RightThumb, "RS", &["view"]),
    (Select, "Back", &["play.map"]),
    (Start, "Start", &["menu"]),
];
/// A stick counts as let go within this. The gap up to `STICK_PUSHED` keeps a trembling thumb from repeating a move.
const STICK_RELEASED: f32 = 0.35;
const STICK_PUSHED: f32 = 0.65;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (read_pads, notice_keyboard_or_mouse).in_set(Phase::Input));
}

fn commands_of(names: &'static [&str], mode: Option<Mode>) -> impl Iterator<Item = &'static Command> {
    let named = names.iter().filter_map(|&name| COMMANDS.iter().find(|command| command.name == name));
    named.filter(move |command| command.scope == Scope::Everywhere || Some(command.scope) == mode.map(Scope::In))
}

fn action_of(button: GamepadButton, mode: Option<Mode>, has_escaped: bool) -> Option<Action> {
    let &(.., names) = BUTTONS.iter().find(|&&(own, ..)| own == button)?;
    commands_of(names, mode).find(|command| command.is_live(has_escaped)).map(|command| command.action)
}

/// Before an escape or after one.
fn ever_asks_for(button: GamepadButton, mode: Option<Mode>, action: Action) -> bool {
    [false, true].into_iter().any(|has_escaped| action_of(button, mode, has_escaped) == Some(action))
}

pub(super) fn label_for(mode: Option<Mode>, action: Action) -> Option<&'static str> {
    BUTTONS.iter().find(|&&(button, ..)| ever_asks_for(button, mode, action)).map(|&(_, label, _)| label)
}

/// Each button that does something in a mode, and what.
pub(crate) fn buttons_in(mode: Mode) -> impl Iterator<Item = (&'static str, &'static str)> {
    BUTTONS.into_iter().flat_map(move |(button, label, names)| {
        let reached =
            commands_of(names, Some(mode)).filter(move |command| ever_asks_for(button, Some(mode), command.action));
        reached.map(move |command| (label, (command.label)()))
    })
}

/// Bevy reads a gamepad only in a frame, and a resting window draws none.
pub(super) fn wake_for_pads(proxy: Res<EventLoopProxyWrapper>, activity: Res<Activity>) {
    let wake = waker(&proxy);
    // On Windows, Bevy hears of the press some frames later than this thread does.
    let nudge = activity.nudger();
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            match pads.next_event_blocking(None).map(|event| event.event) {
                Some(gilrs::EventType::AxisChanged(_, by, _)) if by.abs() < STICK_RELEASED => {}
                Some(_) => {
                    nudge();
                    wake();
                }
                None => std::thread::sleep(REPEAT),
            }
        }
    });
}

#[derive(Default)]
struct PadState {
    stick: Vec2,
    /// The arrow that the stick stands for.
    pushed: Option<GamepadButton>,
    /// The button that repeats, and when next.
    held: Option<(GamepadButton, Instant)>,
}

impl PadState {
    /// The buttons that an event lets go and presses.
    fn after(&mut self, event: &GamepadEvent) -> [Option<GamepadButton>; 2] {
        match event {
            GamepadEvent::Connection(_) => *self = Self::default(),
            GamepadEvent::Button(change) if change.state.is_pressed() => return [None, Some(change.button)],
            GamepadEvent::Button(change) => return [Some(change.button), None],
            GamepadEvent::Axis(change) if change.axis == GamepadAxis::LeftStickX => self.stick.x = change.value,
            GamepadEvent::Axis(change) if change.axis == GamepadAxis::LeftStickY => self.stick.y = change.value,
            GamepadEvent::Axis(_) => {}
        }
        let stick = self.stick;
        let ways = [(DPadUp, Vec2::Y), (DPadDown, Vec2::NEG_Y), (DPadLeft, Vec2::NEG_X), (DPadRight, Vec2::X)];
        let pushed =
            |least: f32| ways.into_iter().filter(move |&(_, way)| stick.dot(way) > least).map(|(arrow, _)| arrow);
        let now =
            pushed(STICK_RELEASED).find(|&arrow| Some(arrow) == self.pushed).or_else(|| pushed(STICK_PUSHED).next());
        let before = std::mem::replace(&mut self.pushed, now);
        if before == now { [None; 2] } else { [before, now] }
    }
}

fn read_pads(
    world: &mut World,
    mut cursor: Local<MessageCursor<GamepadEvent>>,
    mut pad: Local<PadState>,
    mut down: Local<Vec<GamepadButton>>,
) {
    let events: Vec<GamepadEvent> = cursor.read(world.resource::<Messages<GamepadEvent>>()).cloned().collect();
    let has_focus = world.query::<&Window>().iter(world).all(|window| window.focused);
    for event in &events {
        if let GamepadEvent::Connection(change) = event {
            down.clear();
            match &change.connection {
                GamepadConnection::Connected { name, .. } => {
                    world.trigger(Notice::info(say::notices::gamepad_connected(name)))
                }
                GamepadConnection::Disconnected => world.resource_mut::<Bindings>().on_pad = false,
            }
        }
        let [released, pressed] = pad.after(event);
        down.retain(|&button| Some(button) != released);
        pad.held.take_if(|(button, _)| Some(*button) == released);
        // A trigger reports every change of its pull.
        if let Some(button) = pressed.filter(|button| has_focus && !down.contains(button)) {
            down.push(button);
            pad.held = press(world, button).then(|| (button, Instant::now() + FIRST_REPEAT));
        }
    }
    if let Some((button, due)) = &mut pad.held {
        world.resource_mut::<Activity>().work_is_pending();
        if events.is_empty() && has_focus && *due <= Instant::now() {
            *due = (*due + REPEAT).max(Instant::now());
            press(world, *button);
        }
    }
}

/// Says whether holding the button repeats it.
fn press(world: &mut World, button: GamepadButton) -> bool {
    world.resource_mut::<Bindings>().on_pad = true;
    world.resource_mut::<Activity>().stay_awake();
    let game = world.resource::<CurrentGame>();
    let mode = keys_of(game.screen());
    let has_escaped = game.has_escaped();
    let is_in_dialog = *world.resource::<Keyboard>() == Keyboard::Dialog;
    let key = match button {
        _ if mode.is_some() && !is_in_dialog => None,
        DPadUp => Some(egui::Key::ArrowUp),
        DPadDown => Some(egui::Key::ArrowDown),
        DPadLeft => Some(egui::Key::ArrowLeft),
        DPadRight => Some(egui::Key::ArrowRight),
        South => Some(egui::Key::Enter),
        East | Start if is_in_dialog => Some(egui::Key::Escape),
        _ => None,
    };
    if let Some(key) = key {
        let mut panels = world.query_filtered::<(Entity, &mut bevy_egui::EguiContext), With<PrimaryEguiContext>>();
        let Ok((context, mut panels)) = panels.single_mut(world) else { return false };
        let is_arrow = !matches!(key, egui::Key::Enter | egui::Key::Escape);
        // Arrows move the focus only once something has it.
        let key =
            if is_arrow && panels.get_mut().memory(|memory| memory.focused().is_none()) { egui::Key::Tab } else { key };
        let stroke =
            |pressed| egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: default() };
        world.write_message_batch([true, false].map(|pressed| EguiInputEvent { context, event: stroke(pressed) }));
        return is_arrow;
    }
    let action = action_of(button, mode, has_escaped).filter(|_| !is_in_dialog);
    if let Some(action) = action {
        world.trigger(action);
        world.flush();
    }
    action.is_some_and(Action::repeats)
}

fn notice_keyboard_or_mouse(mut events: MessageReader<WindowEvent>, mut bindings: ResMut<Bindings>) {
    if events
        .read()
        .filter(|event| matches!(event, WindowEvent::KeyboardInput(_) | WindowEvent::MouseButtonInput(_)))
        .count()
        > 0
    {
        bindings.on_pad = false;
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::{
        InputPlugin,
        gamepad::{GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
    };

    use super::*;
    use crate::{
        dungeon::Direction,
        game::{Game, Navigation, Page, PlayRequest, Request},
        search::{ExitDistances, Progress, shortest_escape},
        store::Home,
    };

    /// A game on its first level, with a pad plugged in after it began. The camera faces north.
    struct Rig {
        app: App,
        pad: Entity,
        _home: tempfile::TempDir,
    }

    impl Rig {
        fn new() -> Self {
            let mut app = App::new();
            let home = tempfile::tempdir().unwrap();
            let mut game = Game::new(Home::at(home.path().into()));
            game.handle(Request::Go(Navigation::Campaign));
            app.add_plugins(InputPlugin)
                .add_message::<EguiInputEvent>()
                .insert_resource(CurrentGame(game))
                .init_resource::<Bindings>()
                .init_resource::<Keyboard>()
                .init_resource::<Activity>()
                .add_systems(Update, read_pads)
                .add_observer(|action: On<Action>, mut game: ResMut<CurrentGame>| match *action {
                    Action::Play(request) => drop(game.0.handle(Request::Play(request))),
                    Action::Go(navigation) => drop(game.0.handle(Request::Go(navigation))),
                    _ => {}
                })
                .update();
            app.world_mut().spawn(PrimaryEguiContext);
            let pad = app.world_mut().spawn_empty().id();
            let connection = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
            app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection.clone()));
            let mut rig = Self { app, pad, _home: home };
            rig.send([GamepadConnectionEvent::new(pad, connection).into()]);
            rig
        }

        fn send(&mut self, events: impl IntoIterator<Item = RawGamepadEvent>) {
            self.app.world_mut().write_message_batch(events);
            self.app.update();
        }

        /// Down in two steps, as a trigger goes, and up again, all within a frame.
        fn tap(&mut self, button: GamepadButton) {
            self.send([0.9, 1.0, 0.0].map(|pull| RawGamepadButtonChangedEvent::new(self.pad, button, pull).into()));
        }

        fn game(&self) -> &Game {
            self.app.world().resource::<CurrentGame>()
        }

        fn route(&self) -> Vec<Direction> {
            shortest_escape(self.game().run().unwrap().dungeon(), &Progress::default()).unwrap().unwrap().route
        }

        fn minutes(&self) -> u32 {
            self.game().run().unwrap().minutes()
        }
    }

    fn button_for(direction: Direction) -> GamepadButton {
        let wanted = Some(Action::Play(PlayRequest::Move(direction)));
        BUTTONS
            .iter()
            .map(|&(button, ..)| button)
            .find(|&button| action_of(button, Some(Mode::Play), false) == wanted)
            .unwrap()
    }

    #[test]
    fn the_campaign_can_be_played_to_its_end() {
        let mut rig = Rig::new();
        for stop in rig.game().campaign().iter().filter(|stop| !stop.is_side_room) {
            // Between chapters the map or an ending shows, and there the panels choose the level.
            if rig.game().menu() == Some(Page::Campaign) || rig.game().has_escaped() {
                rig.app.world_mut().trigger(Action::Go(Navigation::Level(stop.place)));
            }
            // A current makes some of the moves itself, so each is chosen from where the run has come to.
            let exit_distances =
                ExitDistances::new(rig.game().run().unwrap().dungeon().clone(), &Progress::default()).unwrap();
            for _ in rig.route() {
                let run = rig.game().run().filter(|run| !run.is_over());
                let next = run.and_then(|run| exit_distances.next_move(run.state()));
                if let Some((way, _)) = next {
                    rig.tap(button_for(way));
                }
            }
            assert!(rig.game().run().unwrap().escaped().is_some(), "{}", rig.game().open().title());
            rig.tap(South);
        }
        assert!(
            rig.game()
                .campaign()
                .iter()
                .all(|stop| stop.is_side_room || stop.standing == crate::game::Standing::Escaped)
        );
    }

    #[test]
    fn a_stick_moves_once_a_push_and_hints_show_the_buttons() {
        let mut rig = Rig::new();
        let undo = Action::Play(PlayRequest::Undo);
        let hint = |rig: &Rig| rig.app.world().resource::<Bindings>().key(Some(Mode::Play), undo).unwrap();
        assert_eq!(hint(&rig), "Z");
        let [_, south, east] = rig.route()[0].offset();
        let (axis, sign) = if east == 0 { (GamepadAxis::LeftStickY, -south) } else { (GamepadAxis::LeftStickX, east) };
        rig.send(
            [0.3, 0.8, 0.6, 0.9, 0.0].map(|by| RawGamepadAxisChangedEvent::new(rig.pad, axis, by * sign as f32).into()),
        );
        assert_eq!((rig.minutes(), hint(&rig).as_str()), (1, "B"));
        rig.tap(East);
        assert_eq!(rig.minutes(), 0);
    }

    #[test]
    fn in_the_menu_it_works_the_panels() {
        let mut rig = Rig::new();
        rig.tap(Select);
        assert_eq!(rig.game().menu(), Some(Page::Campaign));
        rig.tap(South);
        let sent = rig.app.world_mut().resource_mut::<Messages<EguiInputEvent>>().drain().next().map(|sent| sent.event);
        assert!(matches!(sent, Some(egui::Event::Key { key: egui::Key::Enter, pressed: true, .. })));
        rig.tap(East);
        assert_eq!(rig.game().menu(), None);
    }

    #[test]
    fn every_button_names_commands_that_exist() {
        for name in BUTTONS.iter().flat_map(|(.., names)| names.iter()) {
            assert!(COMMANDS.iter().any(|command| command.name == *name), "{name}");
        }
    }
}
