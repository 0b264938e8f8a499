//! Plays samples on whatever device there is now. The device is let go in silence, and found again if it changes.

use std::{
    num::NonZero,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use rodio::{
    DeviceSinkBuilder, MixerDeviceSink, Player, Source,
    buffer::SamplesBuffer,
    cpal,
    cpal::{
        DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::synth::RATE;

/// Longer than any sound, so that none is cut off.
pub(super) const SILENCE: Duration = Duration::from_secs(4);
const BETWEEN_TRIES: Duration = Duration::from_secs(2);

pub(super) enum Order {
    Sound(SamplesBuffer, f32),
    Music(Option<SamplesBuffer>),
    MusicVolume(f32),
}

pub(super) fn buffer(samples: &[i16]) -> SamplesBuffer {
    const HERTZ: NonZero<u32> = NonZero::new(RATE).unwrap();
    SamplesBuffer::new(
        NonZero::<u16>::MIN,
        HERTZ,
        Vec::from_iter(samples.iter().map(|&sample| f32::from(sample) / 32_768.0)),
    )
}

/// Opening a device can take a while, so it has a thread of its own.
pub(super) fn start() -> mpsc::Sender<Order> {
    let (orders, received) = mpsc::channel();
    std::thread::spawn(move || {
        let mut speaker = Mixer::<Device>::default();
        loop {
            let order = match speaker.is_idle() {
                true => received.recv().map_err(Into::into),
                false => received.recv_timeout(Duration::from_millis(500)),
            };
            match order {
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
                order => speaker.carry_out(order.ok(), Instant::now(), Device::open),
            }
        }
    });
    orders
}

trait Output {
    fn is_lost(&self) -> bool;
    fn play(&mut self, order: &Order);
}

struct Mixer<O> {
    output: Option<O>,
    music: Option<SamplesBuffer>,
    volume: f32,
    last_sound: Option<Instant>,
    last_try: Option<Instant>,
}

impl<O> Default for Mixer<O> {
    fn default() -> Self {
        Self { output: None, music: None, volume: 0.0, last_sound: None, last_try: None }
    }
}

impl<O: Output> Mixer<O> {
    fn is_idle(&self) -> bool {
        self.output.is_none() && self.music.is_none()
    }

    fn carry_out(&mut self, order: Option<Order>, now: Instant, open: impl FnOnce() -> Option<O>) {
        match &order {
            Some(Order::Sound(..)) => self.last_sound = Some(now),
            Some(Order::Music(music)) => self.music.clone_from(music),
            Some(Order::MusicVolume(volume)) => self.volume = *volume,
            None => {}
        }
        let is_wanted = self.music.is_some() || self.last_sound.is_some_and(|last| now < last + SILENCE);
        self.output.take_if(|output| !is_wanted || (order.is_none() && output.is_lost()));
        if is_wanted && self.output.is_none() && self.last_try.is_none_or(|last| now >= last + BETWEEN_TRIES) {
            self.output = open();
            self.last_try = Some(now);
            for resumed in [Order::MusicVolume(self.volume), Order::Music(self.music.clone())] {
                if let Some(output) = &mut self.output {
                    output.play(&resumed);
                }
            }
        }
        for (output, order) in self.output.iter_mut().zip(&order) {
            output.play(order);
        }
    }
}

/// With no card and no sound server, ALSA fills the terminal with complaints before it gives up.
fn has_somewhere_to_play() -> bool {
    let server =
        |socket| std::env::var_os("XDG_RUNTIME_DIR").is_some_and(|folder| Path::new(&folder).join(socket).exists());
    !cfg!(target_os = "linux")
        || Path::new("/proc/asound/card0").exists()
        || std::env::var_os("PULSE_SERVER").is_some()
        || server("pulse/native")
        || server("pipewire-0")
}

struct Device {
    music: Player,
    sink: MixerDeviceSink,
    id: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl Device {
    fn open() -> Option<Self> {
        let device = has_somewhere_to_play().then(cpal::default_host)?.default_output_device()?;
        let has_failed = Arc::new(AtomicBool::new(false));
        let id = device.id().ok();
        let failure = has_failed.clone();
        let on_error = move |error: StreamError| {
            if !matches!(error, StreamError::BufferUnderrun) {
                failure.store(true, Ordering::Relaxed);
                // On ALSA the next try follows at once, and would keep a core busy.
                std::thread::sleep(Duration::from_millis(50));
            }
        };
        let mut sink =
            DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { music: Player::connect_new(sink.mixer()), sink, id, has_failed })
    }
}

impl Output for Device {
    /// Also when another has become the default, as headphones do.
    fn is_lost(&self) -> bool {
        let default = cpal::default_host().default_output_device().and_then(|device| device.id().ok());
        self.has_failed.load(Ordering::Relaxed) || default != self.id
    }

    fn play(&mut self, order: &Order) {
        match order {
            Order::Sound(sound, volume) => self.sink.mixer().add(sound.clone().amplify(*volume)),
            Order::MusicVolume(volume) => self.music.set_volume(*volume),
            Order::Music(music) => {
                let before = std::mem::replace(&mut self.music, Player::connect_new(self.sink.mixer()));
                self.music.set_volume(before.volume());
                if let Some(music) = music {
                    self.music.append(music.clone().repeat_infinite());
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Fake {
        is_lost: bool,
        has_music: bool,
        sounds: usize,
    }

    impl Output for Fake {
        fn is_lost(&self) -> bool {
            self.is_lost
        }

        fn play(&mut self, order: &Order) {
            match order {
                Order::Sound(..) => self.sounds += 1,
                Order::Music(music) => self.has_music = music.is_some(),
                Order::MusicVolume(_) => {}
            }
        }
    }

    #[test]
    fn the_device_is_held_only_while_there_is_something_to_hear() {
        let mut speaker = Mixer::default();
        let began = Instant::now();
        speaker
            .carry_out(Some(Order::MusicVolume(0.0)), began, || -> Option<Fake> { panic!("nothing is to be played") });
        speaker.carry_out(Some(Order::Sound(buffer(&[1]), 1.0)), began, || Some(Fake::default()));
        assert_eq!(speaker.output.as_ref().map(|output| output.sounds), Some(1));
        speaker.carry_out(None, began + SILENCE, || None);
        assert!(speaker.is_idle());
    }

    #[test]
    fn music_comes_back_on_the_next_device_which_is_looked_for_without_haste() {
        let mut speaker = Mixer::default();
        let began = Instant::now();
        speaker.carry_out(Some(Order::Music(Some(buffer(&[1])))), began, || {
            Some(Fake { is_lost: true, ..Fake::default() })
        });
        speaker.carry_out(None, began + BETWEEN_TRIES / 2, || panic!("it is too soon"));
        assert!(speaker.output.is_none() && !speaker.is_idle());
        speaker.carry_out(None, began + BETWEEN_TRIES, || Some(Fake::default()));
        assert!(speaker.output.is_some_and(|output| output.has_music));
    }
}
