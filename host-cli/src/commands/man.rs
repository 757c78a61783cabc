//! `man`: one manual page that covers every command.

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::Cli;
use crate::output::Output;

pub fn run(out: &mut Output) -> Result<()> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let (man, mut page) = (Man::new(cli.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    page.extend(sections(&cli)?.bytes());
    for command in cli.get_subcommands() {
        let heading = format!("{} {}", cli.get_name(), command.get_name()).to_uppercase();
        Roff::new().control("SH", [heading.as_str()]).to_writer(&mut page)?;
        page.extend(sections(command)?.replace("\n.SH ", "\n.SS ").bytes());
    }
    out.write(page)
}

fn sections(command: &Command) -> Result<String> {
    // The library would leave an option unexplained if `-h` hides it.
    let command = command.clone().mut_args(|option| option.hide_short_help(false));
    let (man, mut text) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut text)?;
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;

    let mut examples = Roff::new();
    examples.control("SH", ["EXAMPLES"]).control("nf", []);
    // The first line is the heading that `--help` shows.
    for line in command.get_after_help().unwrap_or_default().to_string().lines().skip(1) {
        examples.text([roman(line.trim())]);
    }
    examples.control("fi", []).to_writer(&mut text)?;
    Ok(String::from_utf8(text)?)
}
