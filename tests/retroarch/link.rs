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
const WORD_SIZE: usize = 4;
const CHECKSUM: u32 = 0x40;
const REQUEST_STATE: u32 = 0x41;
/// The body of that first command is a frame and then its checksum.
const CHECKSUMS_LAST_BYTE: usize = 2 * WORD_SIZE - 1;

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

fn read(from: &mut TcpStream, size: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; size];
    from.read_exact(&mut bytes)?;
    Ok(bytes)
}

impl Traffic {
    /// Counts a message, and may spoil it.
    fn overhear(&mut self, command: u32, body: &mut [u8]) {
        match command {
            CHECKSUM => {
                self.checksums += 1;
                self.frame = word(body);
                if self.spoil_checksums {
                    body[CHECKSUMS_LAST_BYTE] ^= 1;
                }
            }
            // From RetroArch 1.22 a client asks for a state as it joins, before it has had any checksum.
            REQUEST_STATE if self.checksums > 0 => self.resyncs += 1,
            _ => {}
        }
    }
}

/// Passes each message on when it has been under way for the lag.
fn deliver(arrivals: mpsc::Receiver<(Instant, Vec<u8>)>, mut to: TcpStream) -> io::Result<()> {
    for (sent, bytes) in arrivals {
        std::thread::sleep(LAG.saturating_sub(sent.elapsed()));
        to.write_all(&bytes)?;
    }
    to.shutdown(Shutdown::Both)
}

/// Carries one direction until it closes. After the greeting, each message is a command, a size and a body.
fn carry(from: &TcpStream, to: &TcpStream, traffic: &Mutex<Traffic>) -> io::Result<()> {
    let mut from = from.try_clone()?;
    let to = to.try_clone()?;
    to.set_nodelay(true)?;
    let (line, arrivals) = mpsc::channel();
    std::thread::spawn(move || deliver(arrivals, to));

    let mut message = read(&mut from, GREETING_SIZE)?;
    while line.send((Instant::now(), message)).is_ok() {
        let head = read(&mut from, 2 * WORD_SIZE)?;
        let (command, size) = head.split_at(WORD_SIZE);
        let mut body = read(&mut from, word(size) as usize)?;
        traffic.lock().unwrap().overhear(word(command), &mut body);
        message = [head, body].concat();
    }
    Ok(())
}

/// Joins the first client that calls to the host, until they part.
fn relay(listener: &TcpListener, host_port: u16, traffic: &Mutex<Traffic>) {
    let (client, _) = listener.accept().unwrap();
    let host = wait_for("the host to listen", || TcpStream::connect((Ipv4Addr::LOCALHOST, host_port)).ok());
    std::thread::scope(|scope| {
        scope.spawn(|| carry(&client, &host, traffic));
        scope.spawn(|| carry(&host, &client, traffic));
    });
}

impl Link {
    pub fn to(host_port: u16) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let link = Self { port: listener.local_addr().unwrap().port(), traffic: Arc::default() };
        let traffic = link.traffic.clone();
        std::thread::spawn(move || relay(&listener, host_port, &traffic));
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
