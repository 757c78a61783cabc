#!/usr/bin/env bash
# Installs the command and uses the core from outside the checkout, in each way that a user would.
# The packages are made from the working tree; git sees only what is committed.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"

cd "$root"
repository=file://$PWD
version=$(cargo pkgid -p word-ladder | sed 's/.*[#@]//')
# With the tests' folder and their profile, the dependencies are compiled once.
CARGO_TARGET_DIR=$(realpath -m "$(target_folder)")
export CARGO_TARGET_DIR CARGO_PROFILE_DEV_DEBUG=${CARGO_PROFILE_DEV_DEBUG:-line-tables-only}
make_work_folder

# prints WHAT WANTED COMMAND...
prints() {
    local what=$1 wanted=$2 found
    shift 2
    found=$("$@") || fail "$what: $1 failed"
    [ "$found" = "$wanted" ] || fail "$what: wanted '$wanted' but found '$found'"
    echo "ok $what"
}

# solves WHAT ROOT: the command installed under ROOT has its built-in list.
solves() {
    prints "$1" "cold cord card ward warm" "$2/bin/word-ladder" solve cold warm --limit 1
}

# Installing builds all the packages, so packaging need not.
cargo package --quiet --allow-dirty --no-verify -p word-ladder-core -p word-ladder-reader -p word-ladder
cd "$work"
for package in word-ladder-core word-ladder-reader word-ladder; do
    tar -xzmf "$CARGO_TARGET_DIR/package/$package-$version.crate"
    # A registry's page cannot follow a relative link that leaves the package.
    links=$(grep -o ']([^):#]*[)#]' "$package-$version/README.md" | tr -d ']()#')
    for file in LICENSE-MIT LICENSE-APACHE $links; do
        [ -s "$package-$version/$file" ] || fail "the package $package lacks $file"
    done
done
[ -s "word-ladder-$version/words/COPYRIGHT" ] || fail "the package lacks the word list's notice"
cargo install --quiet --debug --root from-package --path "word-ladder-$version" \
    --config "patch.crates-io.word-ladder-core.path='$work/word-ladder-core-$version'" \
    --config "patch.crates-io.word-ladder-reader.path='$work/word-ladder-reader-$version'"
solves "installed from the package" from-package

cargo install --quiet --debug --locked --root from-git --git "$repository" word-ladder
solves "installed from git" from-git

cargo new --quiet --vcs none user
cd user
cargo add --quiet --git "$repository" word-ladder-core
cat >src/main.rs <<'RUST'
use word_ladder_core::{Arena, Error, Layout, Query, Search, arena_bytes, scratch_len};

fn main() -> Result<(), Error> {
    let mut arena = Arena::new([0; arena_bytes(3, 3, 26)]);
    for word in ["cot", "cog", "dog"] {
        arena.push(word)?;
    }
    let dictionary = arena.seal(Layout::Compact);
    let mut search = Search::new([0; scratch_len(3, 3)]);
    println!("{:?}", search.solve(&dictionary, &Query::new("cat", "dog"))?.steps());
    Ok(())
}
RUST
prints "the core as a git dependency" "Ok(3)" cargo run --quiet
