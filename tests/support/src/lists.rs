//! Word lists with known shapes.

use word_ladder_core::Rank;

use crate::reference::Rule;

/// The six words between `hit` and `cog`.
pub const SIX: [&str; 6] = ["hot", "dot", "dog", "lot", "log", "cog"];

/// The built-in words of one length, sorted, each with its rank.
pub fn built_in(word_len: usize) -> Vec<(&'static str, Rank)> {
    let lists = [
        (include_str!("../../../host-cli/words/everyday.txt"), Rank::Everyday),
        (include_str!("../../../host-cli/words/common.txt"), Rank::Common),
        (include_str!("../../../host-cli/words/rare.txt"), Rank::Rare),
        (include_str!("../../../host-cli/words/shunned.txt"), Rank::Shunned),
    ];
    let all = lists.into_iter().flat_map(|(list, rank)| list.lines().map(move |word| (word, rank)));
    let mut words: Vec<_> = all.filter(|(word, _)| word.len() == word_len).collect();
    words.sort_unstable();
    words
}

/// Every string of `word_len` letters from `alphabet`, in its order.
pub fn every_string(alphabet: &str, word_len: usize) -> Vec<String> {
    (0..word_len).fold(vec![String::new()], |shorter, _| {
        shorter
            .iter()
            .flat_map(|start| alphabet.chars().map(move |letter| format!("{start}{letter}")))
            .collect()
    })
}

/// `steps + 1` words that form one ladder, with no short cut but by a very rare chance.
pub fn chain(steps: usize) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut word = [b'a'; 24];
    let mut words = Vec::new();
    for step in 0..=steps {
        words.push(word.map(char::from).iter().collect());
        let letter = &mut word[step % 24];
        *letter = b'a' + (*letter - b'a' + random.u8(1..26)) % 26;
    }
    words
}

/// A list whose first and last words are joined by 2 to the power `forks` shortest ladders:
/// every second word of a chain can be reached with its two changes in either order.
pub fn forks(forks: usize) -> Vec<String> {
    let chain = chain(2 * forks);
    let mut words = vec![chain[0].clone()];
    for [before, between, after] in
        (0..forks).map(|fork| [0, 1, 2].map(|step| &chain[2 * fork + step]))
    {
        let letters = before.chars().zip(between.chars()).zip(after.chars());
        let other_way =
            letters.map(|((old, middle), new)| if old == middle { new } else { old }).collect();
        words.extend([between.clone(), other_way, after.clone()]);
    }
    words
}

/// Two squares of up to 22 by 22 words, some bridges between them, and an end in each. No bridge is
/// a step from an end, so both sides of a search must go on from a frontier of most of a square.
pub fn dumbbell(rule: Rule, seed: u64) -> (Vec<String>, [String; 2]) {
    let mut random = fastrand::Rng::with_seed(seed);
    let square = every_string(&"abcdefghijklmnopqrstuv"[..random.usize(5..=28).min(22)], 2);
    let [near, bridge, far] = match rule {
        Rule::Change => ["yy", "yz", "zz"],
        Rule::AddRemove => ["", "z", "zz"],
    };
    let ends = [0; 2].map(|_| &square[random.usize(..square.len())]);
    let rarity = 1 << random.u32(..10);
    let mut words = Vec::new();
    for word in &square {
        words.extend([near, far].map(|start| format!("{start}{word}")));
        if ends.iter().all(|end| Rule::Change.difference(end, word) == 2)
            && random.u32(..rarity) == 0
        {
            words.push(format!("{bridge}{word}"));
        }
    }
    random.shuffle(&mut words);
    (words, [format!("{near}{}", ends[0]), format!("{far}{}", ends[1])])
}
