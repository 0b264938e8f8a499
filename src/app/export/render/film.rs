//! A film: the search from its first minute, the lantern along the route, or one after the other.

use super::{caption::AnswerWithheld, encode::Film, offscreen::OffscreenRenderer};
use crate::{
    app::{
        export::shot::Content,
        flood::{Playback, route_on_show},
        route::Following,
    },
    cli::Failure,
};

const MOST_SEARCH_FRAMES: f64 = 90.0;
const MOST_ROUTE_FRAMES: f64 = 420.0;
/// In hundredths of a second: the first picture of each part, and the last.
const HELD: [u16; 2] = [80, 300];

#[derive(Clone, Copy)]
enum Frame {
    Search(f64),
    Route(f64),
}

/// The times of the pictures up to `end`, about `each` to a minute or a step.
fn times(end: f64, each: f64, most: f64) -> impl Iterator<Item = f64> {
    let frames = (end * each).clamp(1.0, most) as u32;
    (0..=frames).map(move |frame| end * f64::from(frame) / f64::from(frames))
}

impl OffscreenRenderer {
    fn script(&mut self, content: Content) -> Vec<(Frame, u16)> {
        let world = self.world();
        let mut script = Vec::new();
        let mut add = |mut part: Vec<(Frame, u16)>| {
            let last = part.len() - 1;
            (part[0].1, part[last].1) = HELD.into();
            script.extend(part);
        };
        if let Some(playback) = world.get_resource::<Playback>()
            && !matches!(content, Content::Route(_))
        {
            let times = Vec::from_iter(times(playback.position(), 2.0, MOST_SEARCH_FRAMES));
            let is_read = playback.showing.presenting && !playback.showing.racing;
            let delay = if is_read { 90 } else { (700 / times.len() as u16).clamp(9, 20) };
            let last = playback.showing.at;
            let mut part = Vec::from_iter(times.into_iter().map(|at| (Frame::Search(at), delay)));
            if let Some((frame, _)) = part.last_mut() {
                *frame = Frame::Search(last);
            }
            add(part);
        }
        let until = match content {
            Content::Route(until) => until,
            Content::SearchThenRoute => f64::INFINITY,
            Content::Search | Content::Plan => return script,
        };
        if let Some(following) = route_on_show(world.get_resource(), world.resource()).and_then(Following::new) {
            let end = until.min(following.minutes() as f64);
            let pace = following.pace(world.resource());
            let times = Vec::from_iter(times(end, 3.0, MOST_ROUTE_FRAMES));
            let delay = (100.0 * end / pace / times.len() as f64).clamp(8.0, 16.0) as u16;
            add(times.into_iter().map(|at| (Frame::Route(at), delay)).collect());
        }
        // It opens on the dungeon alone, which gives nothing away.
        if matches!(content, Content::Route(_)) {
            script.insert(0, (Frame::Search(0.0), HELD[0]));
        }
        script
    }

    fn pose(&mut self, frame: Frame, is_last: bool) {
        let mut is_unanswered = false;
        if let Some(mut playback) = self.world().get_resource_mut::<Playback>() {
            playback.showing.at = if let Frame::Search(at) = frame { at } else { f64::INFINITY };
            is_unanswered = !playback.is_over();
        }
        match frame {
            Frame::Search(at) => {
                is_unanswered |= at == 0.0;
                self.stop_following();
            }
            Frame::Route(at) => drop(self.follow(at)),
        }
        self.world().insert_resource(AnswerWithheld(is_unanswered && !is_last));
    }

    pub fn film(&mut self, content: Content, report: impl Fn(f32)) -> Result<Vec<u8>, Failure> {
        let script = self.script(content);
        let failed = |error| Failure::plain(format!("the film cannot be encoded: {error}"), "try a smaller --size");
        let mut picture = |number: usize| {
            self.pose(script[number].0, number + 1 == script.len());
            self.picture()
        };
        let samples = [0, script.len() / 5, script.len() / 2, script.len() - 1].map(&mut picture);
        let mut film = Film::new(&samples.into_iter().collect::<Result<Vec<_>, _>>()?).map_err(failed)?;
        for (number, &(_, delay)) in script.iter().enumerate() {
            report(number as f32 / script.len() as f32);
            film.add(&picture(number)?, delay).map_err(failed)?;
        }
        film.finish().map_err(failed)
    }
}
