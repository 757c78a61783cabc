//! Links only if no public function of the core can panic: the panic handler calls a symbol that
//! does not exist, so the optimiser must have removed every path to it. It is never run.
//!
//! Every argument is opaque, so the proof holds for all of them, and for any state of any object.

#![no_std]
#![no_main]

use core::hint::black_box;

use word_ladder_core::*;
use {cortex_m as _, cortex_m_rt as _};

/// Storage of any length.
type AnySearch = Search<&'static mut [u32]>;

/// All that a game holds, which must land in `.bss`.
#[used]
static mut STATIC_STATE: (StaticArena<1000>, Search<[u32; 100]>, Generator, Survey, Attempt<9>) = (
    StaticArena::empty(),
    Search::new([0; 100]),
    Generator::new(0, 0),
    Survey::new(),
    Attempt::new(),
);

/// A value that the optimiser knows nothing about.
fn any<T>() -> T {
    loop {
        if let Some(value) = black_box(&mut None).take() {
            return value;
        }
    }
}

fn it<T>() -> &'static mut T {
    any()
}

macro_rules! keep {
    ($($call:expr),* $(,)?) => {{
        #[inline(never)]
        fn call_all() {
            $(let _ = black_box(&$call);)*
        }
        call_all()
    }};
}

fn arenas<S: AsRef<[u8]> + AsMut<[u8]> + 'static>() {
    let arena = it::<Arena<S>>;
    let _ = black_box((arena().push(any()), arena().push_rare(any()), arena().seal(any())));
    let _ = black_box((arena().advance_seal(any(), any()), arena().dictionary()));
    arena().clear();
}

fn dictionaries() {
    keep![arena_bytes(any(), any(), any()), link_bytes(any(), any()), scratch_len(any(), any())];
    keep![
        Arena::new(any::<&mut [u8]>()),
        StaticArena::<9>::empty(),
        WordId::new(any()).get(),
        it::<Word>().as_str()
    ];
    keep![
        Dictionary::open(any()),
        Dictionary::open_verified(any()),
        Verifier::new(any()),
        it::<Verifier>().advance(any())
    ];
    keep![split_image(any()), it::<Dictionary>().letters(any()).map(Iterator::last)];
    keep![it::<Dictionary>().image_len(any()), it::<Dictionary>().write_image(any(), any())];
    keep![
        it::<Dictionary>().len(),
        it::<Dictionary>().is_empty(),
        it::<Dictionary>().word_len(),
        it::<Dictionary>().layout()
    ];
    keep![
        it::<Dictionary>().id(any()),
        it::<Dictionary>().word(any()),
        it::<Dictionary>().is_common(any())
    ];
    keep![
        it::<Dictionary>().ids().next_back(),
        it::<Dictionary>().words().last(),
        it::<Dictionary>().scratch_len()
    ];
    keep![
        it::<Dictionary>().neighbours(any()),
        it::<Dictionary>().near(any()),
        it::<Neighbours>().next()
    ];
}

fn searches() {
    keep![
        Query::new(any(), any()).any_end(any()).common_only(any()).avoid(any()),
        AnySearch::new(any())
    ];
    keep![Query::between(any(), any()), it::<AnySearch>().is_finished()];
    keep![
        it::<AnySearch>().solve(any(), any()),
        it::<AnySearch>().begin(any(), any()),
        it::<AnySearch>().advance(any(), any())
    ];
    keep![
        it::<Solution>().steps(),
        it::<Solution>().word(any()),
        it::<Solution>().words(any()).last(),
        it::<Solution>().rewind()
    ];
    keep![
        it::<Solution>().next_ladder(any()),
        it::<Solution>().advance_ladder(any(), any()),
        it::<Solution>().next_link()
    ];
}

fn games() {
    keep![
        it::<Solution>().count::<u32>(any()),
        it::<Solution>().advance_count::<u64>(any(), any()),
        CountCell::new(any::<u8>())
    ];
    keep![it::<Solution>().hint(), it::<Solution>().advance_hint(any())];
    keep![
        it::<Solution>().next_ladder_within(any(), any()),
        it::<Solution>().advance_ladder_within(any(), any(), any())
    ];
    keep![
        it::<AnySearch>().check(any(), any(), any::<&[&str]>()),
        Attempt::<9>::new(),
        it::<Attempt<9>>().play(any(), any(), any())
    ];
    keep![it::<Attempt<9>>().undo(), it::<Attempt<9>>().moves(), it::<Attempt<9>>().steps()];
    keep![it::<Attempt<9>>().current(any(), any()), it::<Attempt<9>>().is_finished(any(), any())];
    keep![it::<Attempt<9>>().remaining(any()), it::<Puzzle>().query()];
    keep![daily_seed(any(), any(), any()), Generator::new(any(), any()).unique(any())];
    keep![
        it::<Generator>().next_puzzle(it::<AnySearch>(), any()),
        it::<Generator>().advance(it::<AnySearch>(), any(), any())
    ];
    keep![
        it::<Puzzle>().start(),
        it::<Puzzle>().end(),
        it::<Puzzle>().steps(),
        Survey::new().diameter(any())
    ];
    keep![
        it::<Survey>().run(it::<AnySearch>(), any()),
        it::<Survey>().advance(it::<AnySearch>(), any(), any())
    ];
    keep![
        it::<Survey>().words_measured(),
        it::<Stats>().links(),
        it::<Stats>().components(),
        it::<Stats>().isolated()
    ];
    keep![it::<Stats>().largest_component(), it::<Stats>().diameter(), it::<Stats>().hardest()];
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let parts: [fn(); 5] =
        [arenas::<&mut [u8]>, arenas::<StaticBytes<1000>>, dictionaries, searches, games];
    loop {
        black_box(parts).iter().for_each(|part| part());
        if cfg!(feature = "panic-control") {
            black_box(any::<&[u8]>()[any::<usize>()]);
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_can_be_reached() -> !;
    }
    a_panic_can_be_reached()
}
