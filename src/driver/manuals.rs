//! The man page and the shells' completions, made from the command line itself.

use clap_complete::Shell;

use super::command_line::{Purpose, command};
use crate::games::GAMES;

pub(super) fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut command(GAMES, Purpose::Completing),
        "simon",
        &mut script,
    );
    String::from_utf8_lossy(&script).into_owned()
}

/// One page, with a section for each command.
pub(super) fn man_page() -> String {
    let program = command(GAMES, Purpose::Parsing).disable_help_subcommand(true);
    let manual = clap_mangen::Man::new(program.clone()).section("6");
    let mut page = String::new();
    page += &rendered(|out| manual.render_title(out));
    page += &rendered(|out| manual.render_name_section(out));
    page += &rendered(|out| manual.render_synopsis_section(out));
    page += &rendered(|out| manual.render_options_section(out));
    page += ".SH COMMANDS\n";
    for own in program.get_subcommands() {
        page += &format!(".SS simon {}\n", own.get_name());
        let part = clap_mangen::Man::new(own.clone().disable_help_flag(true));
        let mut sections = rendered(|out| part.render_description_section(out));
        sections += &rendered(|out| part.render_options_section(out));
        for line in sections.lines().filter(|line| !line.starts_with(".SH")) {
            page += &format!("{line}\n");
        }
    }
    page += ".SH EXAMPLES\n.nf\n";
    let examples = rendered(|out| manual.render_extra_section(out));
    let (_, examples) = examples.split_once("Examples:\n").unwrap_or_default();
    page + examples
}

fn rendered(render: impl Fn(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    render(&mut bytes).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}
