//! A film: the search from its first minute, the lantern along the route, or one after the other.

use super::{encode::Film, offscreen::OffscreenRenderer};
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
            let times = Vec::from_iter(times(end, 3.0, MOST_ROUTE_FRAMES));
            let delay = (100.0 * end / following.pace() / times.len() as f64).clamp(8.0, 16.0) as u16;
            add(times.into_iter().map(|at| (Frame::Route(at), delay)).collect());
        }
        script
    }

    fn pose(&mut self, frame: Frame, hides_water: bool) {
        if let Some(mut playback) = self.world().get_resource_mut::<Playback>() {
            playback.showing.at = if let Frame::Search(at) = frame { at } else { f64::INFINITY };
            playback.showing.water_hidden |= hides_water && matches!(frame, Frame::Route(_));
        }
        if let Frame::Route(at) = frame {
            self.follow(at);
        }
    }

    pub fn film(&mut self, content: Content, report: impl Fn(f32)) -> Result<Vec<u8>, Failure> {
        let script = self.script(content);
        let failed = |error| Failure::plain(format!("the film cannot be encoded: {error}"), "try a smaller --size");
        // The colours are chosen from its first part, since following cannot be undone.
        let first_part = script
            .iter()
            .take_while(|(frame, _)| matches!(frame, Frame::Search(_)) || matches!(content, Content::Route(_)))
            .count();
        let mut picture = |frame: Frame| {
            self.pose(frame, content == Content::SearchThenRoute);
            self.picture()
        };
        let samples = [picture(script[first_part * 2 / 5].0)?, picture(script[first_part - 1].0)?];
        let mut film = Film::new(samples.each_ref()).map_err(failed)?;
        for (number, &(frame, delay)) in script.iter().enumerate() {
            report(number as f32 / script.len() as f32);
            film.add(&picture(frame)?, delay).map_err(failed)?;
        }
        film.finish().map_err(failed)
    }
}
