//! A slow line between a netplay client and its host, which listens to what they say.
//!
//! RetroArch repairs a desync silently, so the only sign of one is the client's request for a state.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use crate::rig::{RESYNC, wait_for, wait_until};

const LAG: Duration = Duration::from_millis(40);
const GREETING_SIZE: usize = 24;
const CHECKSUM: u32 = 0x40;
const REQUEST_STATE: u32 = 0x41;

#[derive(Clone, Copy, Default)]
pub struct Traffic {
    pub checksums: u32,
    /// The frame of the latest checksum.
    pub frame: u32,
    pub resyncs: u32,
    spoil_checksums: bool,
}

pub struct Link {
    pub port: u16,
    traffic: Arc<Mutex<Traffic>>,
}

fn word(bytes: &[u8]) -> u32 {
    u32::from_be_bytes(*bytes.first_chunk().unwrap())
}

/// Carries one direction until it closes. After the greeting, each message is a command, a size and a body.
fn carry(mut from: TcpStream, mut to: TcpStream, traffic: &Mutex<Traffic>) -> io::Result<()> {
    let (line, arrivals) = mpsc::channel::<(Instant, Vec<u8>)>();
    to.set_nodelay(true)?;
    std::thread::spawn(move || {
        for (sent, bytes) in arrivals {
            std::thread::sleep(LAG.saturating_sub(sent.elapsed()));
            to.write_all(&bytes)?;
        }
        to.shutdown(Shutdown::Both)
    });
    let mut read = |size| {
        let mut bytes = vec![0; size];
        from.read_exact(&mut bytes).map(|()| bytes)
    };
    let mut message = read(GREETING_SIZE)?;
    while line.send((Instant::now(), message)).is_ok() {
        let head = read(8)?;
        let mut body = read(word(&head[4..]) as usize)?;
        let mut traffic = traffic.lock().unwrap();
        match word(&head) {
            CHECKSUM => {
                (traffic.checksums, traffic.frame) = (traffic.checksums + 1, word(&body));
                body[7] ^= u8::from(traffic.spoil_checksums);
            }
            REQUEST_STATE => traffic.resyncs += 1,
            _ => {}
        }
        message = [head, body].concat();
    }
    Ok(())
}

impl Link {
    pub fn to(host_port: u16) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let link = Self { port: listener.local_addr().unwrap().port(), traffic: Arc::default() };
        let traffic = link.traffic.clone();
        std::thread::spawn(move || {
            let client = listener.accept().unwrap().0;
            let host =
                wait_for("the host to listen", || TcpStream::connect((Ipv4Addr::LOCALHOST, host_port)).ok());
            std::thread::scope(|scope| {
                for (from, to) in [(&client, &host), (&host, &client)] {
                    scope.spawn(|| carry(from.try_clone()?, to.try_clone()?, &traffic));
                }
            });
        });
        link
    }

    pub fn traffic(&self) -> Traffic {
        *self.traffic.lock().unwrap()
    }

    #[track_caller]
    pub fn await_checksums(&self, count: u32) {
        let before = self.traffic().checksums;
        wait_until("the host's checksums", || self.traffic().checksums >= before + count);
    }

    /// Then spoils the checksums, since a client that does not object to that was not checking.
    pub fn assert_no_resync(&self) {
        self.await_checksums(10);
        let Traffic { checksums, resyncs, .. } = self.traffic();
        assert_eq!(resyncs, 0, "{RESYNC}, in {checksums} checks");
        self.traffic.lock().unwrap().spoil_checksums = true;
        wait_until("the client to notice spoiled checksums", || self.traffic().resyncs > 0);
    }
}
