//! Imports point down only: a module may name just those that `lib.rs` declares before it.

use std::{fs, path::Path};

/// The code of a module and of all inside it, without comments.
fn code_of(module: &Path) -> String {
    if module.is_dir() {
        return fs::read_dir(module)
            .unwrap()
            .map(|entry| code_of(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(module.with_extension("rs")).unwrap();
    text.lines().flat_map(|line| [line.split("//").next().unwrap(), "\n"]).collect()
}

/// The first name of each path that starts with `crate::`, those in braces too.
fn imports(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let (mut depth, mut starts) = (0, Vec::new());
        for (at, sign) in path.char_indices() {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (depth, sign) {
                (0, _) if at == 0 => starts.push(0),
                (0, _) => break,
                (1, '{' | ',') => starts.push(at + 1),
                _ => {}
            }
        }
        let is_in_name = |sign: char| sign.is_alphanumeric() || sign == '_';
        let name_at = |at: usize| path[at..].trim_start().split(|sign| !is_in_name(sign)).next();
        names.extend(starts.into_iter().filter_map(name_at).filter(|name| !name.is_empty()));
    }
    names
}

#[test]
fn imports_are_found_however_they_are_written() {
    let code = "use crate::{a::{B, C}, d::E,\n}; use crate::F; crate::g::h(i, j);";
    assert_eq!(imports(code), ["a", "d", "F", "g"]);
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = code_of(&source.join("lib"));
    let layers: Vec<_> =
        root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert!(layers.contains(&"bfs") && layers.contains(&"game"), "{layers:?}");
    for (height, layer) in layers.iter().enumerate() {
        for name in imports(&code_of(&source.join(layer))) {
            assert!(layers[..=height].contains(&name), "{layer} imports crate::{name}");
        }
    }
}
