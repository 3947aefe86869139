//! The checksum that ends a file: CityHashCrc128 of the CityHashCrc256 of each 16 MiB.
//!
//! The files use version 1.0.3 of CityHash. Later versions give other values.

use std::io;
use std::num::Wrapping;

use super::source::{Source, sound};

pub const BYTES: u64 = 16;
const CHUNK_BYTES: u64 = 1 << 24;

type Word = Wrapping<u64>;
const ZERO: Word = Wrapping(0);
const K0: Word = Wrapping(0xc3a5_c85c_97cb_3127);
const K1: Word = Wrapping(0xb492_b66f_be98_f273);
const K3: Word = Wrapping(0xc949_d7c7_509e_6557);

/// CRC-32C, for eight bytes at a time.
static CRC_TABLES: [[u32; 256]; 8] = {
    let mut tables = [[0; 256]; 8];
    let mut byte = 0;
    while byte < 256 {
        let (mut crc, mut bit) = (byte as u32, 0);
        while bit < 64 {
            crc = (crc >> 1) ^ ((crc & 1) * 0x82f6_3b78);
            tables[7 - bit / 8][byte] = crc;
            bit += 1;
        }
        byte += 1;
    }
    tables
};

/// Fails unless a file of this size ends with the checksum of the rest.
pub fn verify(source: &Source, bytes: u64) -> io::Result<()> {
    let (end, mut chunk, mut hashes) = (bytes - BYTES, Vec::new(), Vec::new());
    for start in (0..end).step_by(CHUNK_BYTES as usize) {
        chunk.resize((end - start).min(CHUNK_BYTES) as usize, 0);
        source.read(start, &mut chunk)?;
        hashes.extend(crc_256(&chunk).iter().flat_map(|word| word.0.to_le_bytes()));
    }
    let stored: [u8; 16] = source.array(end)?;
    sound((crc_128(&hashes) == [word(&stored, 0), word(&stored, 8)]).then_some(()))
}

#[inline(always)]
fn word(bytes: &[u8], offset: usize) -> Word {
    Wrapping(u64::from_le_bytes(*bytes[offset..].first_chunk().expect("eight more bytes")))
}

#[inline(always)]
fn rotate(word: Word, bits: u32) -> Word {
    Wrapping(word.0.rotate_right(bits))
}

fn mix(word: Word) -> Word {
    word ^ word >> 47
}

fn combine(low: Word, high: Word) -> Word {
    const FACTOR: Word = Wrapping(0x9ddf_ea08_eb38_2d69);
    mix((high ^ mix((low ^ high) * FACTOR)) * FACTOR) * FACTOR
}

#[inline(always)]
fn crc(state: Word, data: Word) -> Word {
    let bytes = (state ^ data).0.to_le_bytes().into_iter().zip(&CRC_TABLES);
    Wrapping(bytes.fold(0, |crc, (byte, table)| crc ^ table[usize::from(byte)]).into())
}

fn crc_256(bytes: &[u8]) -> [Word; 4] {
    const ROUND_BYTES: usize = 240;
    let (mut padded, is_short) = ([0; ROUND_BYTES], bytes.len() < ROUND_BYTES);
    let seed = Wrapping(if is_short { u64::from(!(bytes.len() as u32)) } else { 0 });
    let bytes = if is_short {
        padded[..bytes.len()].copy_from_slice(bytes);
        &padded
    } else {
        bytes
    };
    let length = Wrapping(bytes.len() as u64);
    let (first, second) = (combine(word(bytes, 96) + K0, length), word(bytes, 120) * K0 + length);
    let mut lanes =
        [word(bytes, 56) + K0, word(bytes, 96) + K0, first, second, word(bytes, 184) + seed];
    let (mut carry, mut crcs) = (first + second, [seed, ZERO, ZERO, ZERO, ZERO]);

    let alternating_end = bytes.len() - bytes.len() % ROUND_BYTES;
    for start in (0..bytes.len()).step_by(40) {
        let is_plain = start < alternating_end && start % 80 == 0;
        let (factor, twist) = if is_plain { (Wrapping(1), 1) } else { (K0, 0) };
        // The last block overlaps the one before it.
        let block = &bytes[start.min(bytes.len() - 40)..][..40];
        let inputs = [lanes[1], lanes[2], lanes[3], lanes[4], carry];
        carry = lanes[0];
        for (lane, bits) in [41, 27, 41, 33, 25].into_iter().enumerate() {
            lanes[lane] = rotate(inputs[lane], bits ^ twist) * factor + word(block, 8 * lane);
            crcs[lane] = crc(crcs[lane], lanes[lane]);
        }
    }

    let ([a, b, c, d, e], [f, g, h, i, j]) = (lanes, crcs);
    let (j, h) = (j + (i << 32), h + (g << 32));
    let (a, b, c, d) = (combine(a, j), b + h, combine(c, f) + i, combine(d, e + first));
    let (j, i) = (j + e, i + combine(h, carry));
    let (e, f, g) = (combine(a, d) + j, combine(b, c) + a, combine(j, i) + c);
    let stir = |word| mix(word * K0) * K0;
    let one = stir(a + g) + b;
    let two = stir(one) + c;
    let sum = e + f + g + h;
    [sum, second + one + sum, second + one + sum + two, second + one + sum + two + stir(two + e)]
}

/// For a length that is a multiple of 32.
fn crc_128(bytes: &[u8]) -> [Word; 2] {
    if bytes.len() > 900 {
        let [_, _, low, high] = crc_256(bytes);
        return [low, high];
    }
    let (seed, rest) = ([word(bytes, 0) ^ K3, word(bytes, 8)], &bytes[16..]);
    if rest.len() < 128 { short_128(rest, seed) } else { long_128(rest, seed) }
}

fn short_128(bytes: &[u8], [mut a, mut b]: [Word; 2]) -> [Word; 2] {
    let (end, length) = (bytes.len(), Wrapping(bytes.len() as u64));
    let (mut c, mut d);
    if end == 16 {
        let (low, high) = (word(bytes, 0), word(bytes, 8));
        a = mix(a * K1) * K1;
        c = b * K1 + (combine(low, rotate(high + length, 16)) ^ high);
        d = mix(a + low);
    } else {
        c = combine(word(bytes, end - 8) + K1, a);
        d = combine(b + length, c + word(bytes, end - 16));
        a += d;
        for start in (0..end - 16).step_by(16) {
            a = (a ^ (mix(word(bytes, start) * K1) * K1)) * K1;
            c = (c ^ (mix(word(bytes, start + 8) * K1) * K1)) * K1;
            (b, d) = (b ^ a, d ^ c);
        }
    }
    let (a, b) = (combine(a, c), combine(d, b));
    [a ^ b, combine(b, a)]
}

fn long_128(bytes: &[u8], [mut x, mut y]: [Word; 2]) -> [Word; 2] {
    let weak = |start: usize, a: Word, b: Word| {
        let [first, second, third, last] = [0, 8, 16, 24].map(|offset| word(bytes, start + offset));
        let sum = a + first + second + third;
        (sum + last, rotate(b + a + first + last, 21) + rotate(sum, 44) + a + first)
    };
    let mut z = Wrapping(bytes.len() as u64) * K1;
    let v_low = rotate(y ^ K1, 49) * K1 + word(bytes, 0);
    let mut v = (v_low, rotate(v_low, 42) * K1 + word(bytes, 8));
    let mut w = (rotate(y + z, 35) * K1 + x, rotate(x + word(bytes, 88), 53) * K1);
    let tail = bytes.len() % 128;
    for start in (0..bytes.len() - tail).step_by(64) {
        x = (rotate(x + y + v.0 + word(bytes, start + 8), 37) * K1) ^ w.1;
        y = rotate(y + v.1 + word(bytes, start + 48), 42) * K1 + v.0 + word(bytes, start + 40);
        z = rotate(z + w.0, 33) * K1;
        v = weak(start, v.1 * K1, x + w.0);
        w = weak(start + 32, z + w.1, y + word(bytes, start + 16));
        (x, z) = (z, x);
    }
    x += rotate(v.0 + z, 49) * K0;
    z += rotate(w.0, 37) * K0;
    for start in (1..=tail.div_ceil(32)).map(|blocks| bytes.len() - 32 * blocks) {
        y = rotate(x + y, 42) * K0 + v.1;
        w.0 += word(bytes, start + 16);
        x = x * K0 + w.0;
        z += w.1 + word(bytes, start);
        w.1 += v.0;
        v = weak(start, v.0 + z, v.1);
    }
    let (x, y) = (combine(x, v.0), combine(y + z, w.0));
    [combine(x + v.1, w.1) + y, combine(x + w.1, y + v.1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only files of over 16 MiB reach most of these lengths. The values are the reference code's.
    #[test]
    fn each_way_of_hashing_the_chunks_gives_the_known_value() {
        let bytes = Vec::from_iter((0..1000_usize).map(|it| (it * it + it / 7) as u8));
        for (length, expected) in [
            (32, 0x5573_2783_c2c8_80da),
            (64, 0x86c3_879b_f232_79dd),
            (128, 0x4a72_d936_4294_71a8),
            (160, 0x09b4_2c16_cca8_1cc7),
            (288, 0x535e_652a_6c29_f727),
            (896, 0xd115_8108_b6f6_7b65),
            (928, 0x4b66_318a_e610_3a3d),
        ] {
            let [low, high] = crc_128(&bytes[..length]);
            assert_eq!((low ^ high).0, expected, "{length}");
        }
    }
}
