//! Finds out whether a screen reader listens that knows nothing of announcements, as Orca 44 and
//! earlier do not. A newer one must not be given the words in both ways, or it would say them twice.

use zbus::blocking::{Connection, Proxy, connection};

const REGISTRY: &str = "org.a11y.atspi.Registry";

/// Reports now, and whenever a program asks for other events. It returns only if the bus has gone.
pub(super) fn watch(report: impl Fn(bool)) -> zbus::Result<()> {
    let bus = connection::Builder::address(bus_address()?.as_str())?.build()?;
    let registry = Proxy::new(&bus, REGISTRY, "/org/a11y/atspi/registry", REGISTRY)?;
    loop {
        // Subscribing anew drops the rest of a burst, which the next question covers.
        let mut changes = registry.receive_all_signals()?;
        let wishes: Vec<(String, String)> = registry.call("GetRegisteredEvents", &())?;
        report(has_old_reader(&wishes));
        if changes.next().is_none() {
            return Ok(());
        }
    }
}

fn bus_address() -> zbus::Result<String> {
    if let Ok(address) = std::env::var("AT_SPI_BUS_ADDRESS") {
        return Ok(address);
    }
    let session = Connection::session()?;
    let launcher = Proxy::new(&session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus")?;
    launcher.call("GetAddress", &())
}

/// Each wish is a program's name on the bus, and a kind of event that it wants.
fn has_old_reader(wishes: &[(String, String)]) -> bool {
    let wanting = |kind: &str| -> Vec<&String> {
        let own = wishes.iter().filter(|(_, event)| event.contains(kind));
        own.map(|(program, _)| program).collect()
    };
    let newer = wanting("Announcement");
    let readers = wanting("AccessibleDescription");
    readers.iter().any(|reader| !newer.contains(reader))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_is_old_unless_it_asks_for_announcements_itself() {
        let wish = |program: &str, event: &str| (program.to_owned(), format!("Object:{event}"));
        let reader = wish(":1.1", "PropertyChange:AccessibleDescription");
        assert!(!has_old_reader(&[]));
        assert!(has_old_reader(&[
            reader.clone(),
            wish(":1.2", "Announcement:")
        ]));
        assert!(!has_old_reader(&[reader, wish(":1.1", "Announcement:")]));
    }
}
