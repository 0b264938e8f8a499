//! Works through a stream on every core, and hands the results on in the stream's order.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{Condvar, Mutex, PoisonError},
};

/// Beyond this, reading is what takes the time, and only one thread can read.
const MOST_THREADS: usize = 4;
/// How far the others may run ahead of one slow item, which bounds the memory.
const MOST_WAITING: usize = 64;
const MOST_SPINS: usize = 2000;

struct Turn<T, Deliver> {
    next: usize,
    waiting: BTreeMap<usize, T>,
    deliver: Deliver,
    stopped: bool,
}

/// Each thread takes one item at a time, so an answer is never held back for input that has yet to come.
pub(super) fn in_order<Item, T: Send>(
    items: impl Iterator<Item = Item> + Send,
    work: impl Fn(Item) -> T + Sync,
    deliver: impl FnMut(T) -> ControlFlow<()> + Send,
) {
    let items = Mutex::new(items.fuse().enumerate());
    let turn = Mutex::new(Turn { next: 0, waiting: BTreeMap::new(), deliver, stopped: false });
    let delivered = Condvar::new();
    let take = || {
        // Reading a small item takes less time than falling asleep and being woken.
        let soon = (0..MOST_SPINS).find_map(|_| items.try_lock().inspect_err(|_| std::hint::spin_loop()).ok());
        soon.unwrap_or_else(|| items.lock().unwrap_or_else(PoisonError::into_inner)).next()
    };
    let serve = || {
        while let Some((number, item)) = take() {
            let result = work(item);
            let mut turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
            let Turn { next, waiting, deliver, stopped } = &mut *turn;
            let was_full = waiting.len() >= MOST_WAITING;
            waiting.insert(number, result);
            while let Some(result) = waiting.remove(next).filter(|_| !*stopped) {
                *next += 1;
                *stopped = deliver(result).is_break();
            }
            if was_full {
                delivered.notify_all();
            }
            let turn = delivered.wait_while(turn, |turn| turn.waiting.len() >= MOST_WAITING && !turn.stopped);
            if turn.unwrap_or_else(PoisonError::into_inner).stopped {
                return;
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS) {
            scope.spawn(serve);
        }
        serve();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_past_a_slow_item_and_stop_when_told() {
        let mut seen = Vec::new();
        let slow_now_and_then = |item: u32| {
            std::thread::sleep(std::time::Duration::from_millis(if item % 300 == 5 { 20 } else { 0 }));
            item
        };
        in_order(0.., slow_now_and_then, |item| {
            seen.push(item);
            if item < 999 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!(seen, Vec::from_iter(0..1000));
    }
}
