//! My levels: recent files, and the folders that are packs.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_egui::egui::{self, Response, ScrollArea, Sense, Stroke, TextEdit, Ui, WidgetInfo, WidgetType};

use super::{
    file_row::{self, Faces},
    folder_survey::FolderSurvey,
    show_page,
};
use crate::{
    app::{
        art::palette::PLAYER,
        engine::{Activity, Job},
        labels::{Label, Labels},
        screens::hud::ScreenHost,
        state::Action,
        widgets::{Button, Controls, caption, icon, paint_plate, remark, title},
    },
    formats::printable,
    game::{FileRequest, Mode, Navigation, Request},
    say,
    store::stem,
};

/// Another program may change the folder.
const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Browser {
    /// With none, it is the user's own.
    folder: Option<PathBuf>,
    survey: Arc<FolderSurvey>,
    /// When the last survey was begun. With none, the page is known to be out of date.
    surveyed: Option<Instant>,
    job: Option<Job<FolderSurvey>>,
    /// The job follows something that the user did, so the window stays awake for it.
    is_awaited: bool,
    faces: Faces,
    /// What is being given a name, and what has been typed.
    naming: Option<(PathBuf, String)>,
}

pub(super) fn show_my_levels(
    mut screen: ScreenHost,
    mut browser: Local<Browser>,
    mut activity: ResMut<Activity>,
) -> Result {
    if screen.game.is_changed() {
        browser.surveyed = None;
    }
    show_page(&mut screen, say::common::my_levels(), |ui, game, controls| {
        browser.faces.refresh(ui.ctx());
        browser.show(ui, &game.home().levels(), &game.settings().recent, controls);
        if browser.is_awaited || browser.surveyed.is_none() || browser.faces.being_read() > 0 {
            activity.work_is_pending();
        }
    })
}

/// A button that asks something of the files.
fn offer(ui: &mut Ui, controls: &mut Controls, enabled: bool, button: Button, request: FileRequest) {
    if ui.add_enabled(enabled, button).clicked() {
        controls.requests.push(Request::Files(request));
    }
}

/// Lights what a level is being dragged over, and moves it into `folder` when it is let go.
fn take_drop(ui: &Ui, target: &Response, folder: &Path, controls: &mut Controls) {
    if target.dnd_hover_payload::<PathBuf>().is_some() {
        ui.painter().rect_stroke(target.rect, 7, Stroke::new(2.0, PLAYER), egui::StrokeKind::Inside);
    }
    let dropped = target.dnd_release_payload::<PathBuf>();
    controls
        .requests
        .extend(dropped.map(|level| Request::Files(FileRequest::MoveInto(level.to_path_buf(), folder.into()))));
}

/// Shows where a level that is dragged over the one at `place` would go, and moves it there when it is let go.
fn reorder(ui: &Ui, target: &Response, place: usize, levels: &[PathBuf], controls: &mut Controls) {
    let dragged =
        target.dnd_hover_payload::<PathBuf>().and_then(|path| levels.iter().position(|level| *level == *path));
    let Some(from) = dragged.filter(|&from| from != place) else { return };
    let edge = if from < place { target.rect.bottom() + 2.0 } else { target.rect.top() - 2.0 };
    ui.painter().hline(target.rect.x_range(), edge, Stroke::new(3.0, PLAYER));
    let request = Request::Files(FileRequest::Move(levels[from].clone(), place as isize - from as isize));
    controls.requests.extend(target.dnd_release_payload::<PathBuf>().map(|_| request));
}

impl Browser {
    fn show(&mut self, ui: &mut Ui, home: &Path, recent: &[PathBuf], controls: &mut Controls) {
        let folder = self.folder.clone().unwrap_or_else(|| home.into());
        self.survey_folder(&folder, home, recent);
        let survey = self.survey.clone();
        let listing = &survey.listing;
        self.buttons(ui, &folder, home, !listing.levels.is_empty(), controls);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
            let name = self.name_box(ui, &folder, say::library::name_the_pack());
            controls.requests.extend(name.map(|name| Request::Files(FileRequest::NewPack(folder.clone(), name))));
            for (paths, levels) in [(&listing.folders, &[][..]), (&listing.levels, &listing.levels)] {
                for path in paths {
                    // The rows just out of sight are there for the arrow keys to move to.
                    let is_near = ui.clip_rect().expand(3.0 * file_row::HEIGHT).y_range().contains(ui.cursor().top());
                    if is_near {
                        ui.push_id(path, |ui| self.row(ui, path, levels, controls));
                    } else {
                        ui.allocate_space(egui::vec2(0.0, file_row::HEIGHT));
                    }
                }
            }
            if !listing.levels.is_empty() {
                remark(ui, say::library::how_to_arrange());
            } else if listing.folders.is_empty() && !self.is_awaited {
                remark(ui, say::library::nothing_yet());
            }
            ui.add_space(8.0);
            self.recent(ui, &survey.recent, controls);
        });
        if let Some((level, at)) = egui::DragAndDrop::payload::<PathBuf>(ui.ctx()).zip(ui.ctx().pointer_hover_pos()) {
            let above_all = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "dragged".into()));
            let mut labels = Labels::new(above_all);
            labels.add(Label::new(at, "", &stem(&level), PLAYER));
            labels.paint();
        }
    }

    fn survey_folder(&mut self, folder: &Path, home: &Path, recent: &[PathBuf]) {
        if self.surveyed.is_none_or(|then| then.elapsed() > LOOK_EVERY && self.job.is_none()) {
            self.is_awaited = self.surveyed.replace(Instant::now()).is_none();
            let folder = folder.to_owned();
            let home = home.to_owned();
            let recent = recent.to_owned();
            let last = self.survey.clone();
            self.job = Some(Job::unhurried(move |_| FolderSurvey::of(&folder, &home, &recent, &last)));
        }
        if let Some(found) = Job::finish(&mut self.job) {
            self.is_awaited = false;
            self.survey = Arc::new(found.unwrap_or_default());
            self.faces.keep_only(|path| self.survey.stamps.contains_key(path));
        }
    }

    /// With none, the user's own.
    fn go_to(&mut self, folder: Option<&Path>) {
        self.folder = folder.map(PathBuf::from);
        self.survey = default();
        self.surveyed = None;
    }

    fn buttons(&mut self, ui: &mut Ui, folder: &Path, home: &Path, has_levels: bool, controls: &mut Controls) {
        ui.horizontal_wrapped(|ui| {
            let label = if folder == home { say::common::new_level() } else { say::library::new_level_in_pack() };
            offer(ui, controls, true, Button::new(icon::FILE_PLUS, label), FileRequest::NewLevel(folder.into()));
            if ui.add(Button::new(icon::FOLDER_PLUS, say::library::new_pack())).clicked() {
                self.naming = Some((folder.into(), String::new()));
            }
            controls.button(
                ui,
                Button::new(icon::FOLDER_OPEN, say::library::open_a_folder()),
                Action::Go(Navigation::OpenFolder),
            );
            offer(
                ui,
                controls,
                true,
                Button::new(icon::ARROW_SQUARE_OUT, say::library::show_in_folder()),
                FileRequest::Reveal(folder.into()),
            );
        });
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if folder != home {
                let back = ui.add(Button::new(icon::ARROW_LEFT, say::library::your_folder()));
                take_drop(ui, &back, home, controls);
                if back.clicked() {
                    self.go_to(None);
                }
            }
            title(ui, &if folder == home { say::library::your_folder().into() } else { stem(folder) });
            if has_levels {
                let play = Button::new(icon::PLAY, say::library::play_these_in_order()).lit(true, PLAYER);
                offer(ui, controls, true, play, FileRequest::Open(folder.into(), Mode::Play));
                offer(
                    ui,
                    controls,
                    true,
                    Button::new(icon::SHARE_NETWORK, say::library::copy_their_code()),
                    FileRequest::CopyCode(folder.into()),
                );
            }
        });
    }

    fn recent(&mut self, ui: &mut Ui, recent: &[(PathBuf, bool)], controls: &mut Controls) {
        caption(ui, say::library::recent());
        for (path, is_folder) in recent {
            let label =
                format!("{}    {}", stem(path), printable(&path.parent().unwrap_or(path).display().to_string()));
            ui.horizontal(|ui| {
                let row = Button::new(if *is_folder { icon::FOLDER } else { icon::FILE }, &label).row(ui, 30.0);
                let row = row.width(ui.available_width() - 104.0);
                offer(ui, controls, true, row, FileRequest::Open(path.clone(), Mode::Play));
                if ui.add(Button::new(icon::HAMMER, say::library::edit()).width(96.0)).clicked() {
                    self.enter(path, Mode::Edit, controls);
                }
            });
        }
    }

    /// Looks into a folder, or opens a level.
    fn enter(&mut self, path: &Path, mode: Mode, controls: &mut Controls) {
        if path.is_dir() {
            self.go_to(Some(path));
        } else {
            controls.requests.push(Request::Files(FileRequest::Open(path.into(), mode)));
        }
    }

    /// Shows a text box while `path` is being named, and returns the name once it is entered.
    fn name_box(&mut self, ui: &mut Ui, path: &Path, hint: &str) -> Option<String> {
        let (_, typed) = self.naming.as_mut().filter(|(named, _)| named == path)?;
        let text_box = TextEdit::singleline(typed).hint_text(hint).vertical_align(egui::Align::Center);
        let text_box = ui.add_sized([ui.available_width(), 30.0], text_box);
        if !text_box.lost_focus() {
            text_box.request_focus();
            return None;
        }
        let confirmed = ui.input(|input| input.key_pressed(egui::Key::Enter));
        self.naming.take().map(|(_, typed)| typed).filter(|typed| confirmed && !typed.is_empty())
    }

    /// One of the `levels` of a pack, or with none a folder.
    fn row(&mut self, ui: &mut Ui, path: &Path, levels: &[PathBuf], controls: &mut Controls) {
        let place = levels.iter().position(|level| level == path);
        ui.horizontal(|ui| {
            let narrow = ui.available_width() < 560.0;
            let widths = if narrow { [30.0; 2] } else { [96.0, 140.0] };
            let size = egui::vec2(ui.available_width() - widths[0] - widths[1] - 52.0, file_row::HEIGHT);
            let (rect, face) =
                ui.allocate_exact_size(size, if place.is_some() { Sense::click_and_drag() } else { Sense::click() });
            face.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, stem(path)));
            paint_plate(ui.painter(), rect, face.dragged().then_some(PLAYER), &face);
            if ui.is_rect_visible(rect) {
                let stamp = self.survey.stamps.get(path).copied().flatten();
                self.faces.paint(ui, rect, path, stamp, place.is_none());
            }
            face.dnd_set_drag_payload(path.to_owned());
            match place {
                Some(place) => reorder(ui, &face, place, levels, controls),
                None => take_drop(ui, &face, path, controls),
            }
            if face.clicked() {
                self.enter(path, Mode::Play, controls);
            }
            let (glyph, label, mode) = if place.is_some() {
                (icon::HAMMER, say::library::edit(), Mode::Edit)
            } else {
                (icon::PLAY, say::library::play(), Mode::Play)
            };
            offer(
                ui,
                controls,
                true,
                Button::new(glyph, label).icon_only(narrow).width(widths[0]),
                FileRequest::Open(path.into(), mode),
            );
            let copy = Button::new(icon::SHARE_NETWORK, say::common::copy_code()).icon_only(narrow).width(widths[1]);
            offer(ui, controls, true, copy, FileRequest::CopyCode(path.into()));
            let more =
                ui.add(Button::new(icon::DOTS_THREE, &say::library::more_for(stem(path))).icon_only(true).width(30.0));
            egui::Popup::menu(&more)
                .width(220.0)
                .show(|ui| self.more(ui, path, place.map(|place| [place, levels.len()]), controls));
        });
        let name = self.name_box(ui, path, say::library::new_name());
        controls.requests.extend(name.map(|name| Request::Files(FileRequest::Rename(path.into(), name))));
    }

    /// For a level, `place` is its own and the number of levels in its pack.
    fn more(&mut self, ui: &mut Ui, path: &Path, place: Option<[usize; 2]>, controls: &mut Controls) {
        ui.set_width(220.0);
        if ui
            .add(
                Button::new(
                    icon::PENCIL_SIMPLE,
                    if place.is_some() { say::library::rename_the_file() } else { say::common::rename() },
                )
                .row(ui, 28.0),
            )
            .clicked()
        {
            self.naming = Some((path.into(), String::new()));
        }
        let mut line = |enabled, glyph, label: &str, request| {
            offer(ui, controls, enabled, Button::new(glyph, label).row(ui, 28.0), request)
        };
        if let Some([place, levels]) = place {
            line(true, icon::COPY, say::library::duplicate(), FileRequest::Duplicate(path.into()));
            line(place > 0, icon::ARROW_UP, say::library::move_up(), FileRequest::Move(path.into(), -1));
            line(place + 1 < levels, icon::ARROW_DOWN, say::library::move_down(), FileRequest::Move(path.into(), 1));
            for (number, pack) in self.survey.packs.iter().enumerate() {
                let label = if number == 0 && self.folder.is_some() {
                    say::library::move_to_your_folder().into()
                } else {
                    say::library::move_to(stem(pack))
                };
                line(true, icon::FOLDER, &label, FileRequest::MoveInto(path.into(), pack.clone()));
            }
        }
        line(true, icon::TRASH, say::library::delete(), FileRequest::Delete(path.into()));
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use egui_kittest::{Harness, kittest::Queryable};

    use super::*;
    use crate::{
        app::{input::Bindings, widgets::testing::harness},
        game::{Game, Reply},
        store::Home,
    };

    #[test]
    fn a_level_is_renamed_moved_and_deleted_from_its_row() {
        let folder = tempfile::tempdir().unwrap();
        let bindings = Bindings::default();
        let home = Home::at(folder.path().into());
        fs::create_dir(home.levels()).unwrap();
        let text = |name| format!(r#"Level(name: "{name}", floors: [["SE"]])"#);
        for name in ["a", "b"] {
            fs::write(home.levels().join(name).with_extension("ron"), text(name)).unwrap();
        }
        let mut harness = harness((Browser::default(), Game::new(home.clone())), |ui, (browser, game)| {
            let mut controls = Controls::new(&bindings, None);
            browser.show(ui, &home.levels(), &[], &mut controls);
            for request in controls.requests {
                game.handle(request);
                game.handle(Request::Answer(Reply::Choice(0)));
                browser.surveyed = None;
            }
        });
        let click = |harness: &mut Harness<(Browser, Game)>, label| {
            while harness.state().0.job.is_some() {
                harness.step();
            }
            harness.get_by_label(label).click();
            harness.run_steps(4);
        };
        for label in ["More for a", "Move down", "More for 01-b", "Delete", "More for 02-a", "Rename the file"] {
            click(&mut harness, label);
        }
        harness.event(egui::Event::Text("c".into()));
        harness.key_press(egui::Key::Enter);
        harness.run_steps(3);
        assert_eq!(fs::read_dir(home.levels()).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(home.levels().join("02-c.ron")).unwrap(), text("a"));
    }
}
