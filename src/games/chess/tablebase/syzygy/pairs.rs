//! Decompression. A Huffman code gives symbols, and each symbol is a value or a pair of symbols.

use std::io;

use super::source::{Cursor, Source, sound};

const IS_CONSTANT: u8 = 0x80;
/// The second half of a symbol that is a value.
const NO_SYMBOL: u16 = 0xfff;
const MAX_BLOCK_BYTES: usize = 1024;
const MAX_CODE_BITS: u8 = 32;

/// The compressed values of one part of a table.
#[derive(Default)]
pub struct Pairs {
    pub flags: u8,
    /// The value, if all are the same.
    constant: Option<u16>,
    block_bytes: usize,
    /// How many values there are from one entry of the sparse index to the next.
    span: u64,
    /// The shortest codes first.
    codes: Vec<Codes>,
    symbols: Vec<Symbol>,
    /// The sparse index, the number of values in each block, and the blocks.
    pub sections: [Section; 3],
}

#[derive(Clone, Copy, Default)]
pub struct Section {
    pub offset: u64,
    pub bytes: u64,
}

/// The codes of one length. They are consecutive, and above all longer ones.
struct Codes {
    bits: u32,
    /// The lowest, in the top bits.
    first: u64,
    first_symbol: u16,
}

#[derive(Clone, Copy)]
struct Symbol {
    left: u16,
    right: u16,
    /// How many values it stands for.
    length: u32,
}

impl Pairs {
    /// Reads the description of a part with so many values. Its sections have no offsets yet.
    pub fn read(header: &mut Cursor, values: u64) -> io::Result<Self> {
        let flags = header.byte()?;
        if flags & IS_CONSTANT != 0 {
            return Ok(Self { flags, constant: Some(header.byte()?.into()), ..Self::default() });
        }
        let [block_bits, span_bits, padding] = header.array()?;
        let blocks = u64::from(u32::from_le_bytes(header.array()?));
        let [longest, shortest] = header.array()?;
        let is_possible = u32::from(block_bits) <= MAX_BLOCK_BYTES.ilog2()
            && span_bits < 32
            && (1..=longest).contains(&shortest)
            && longest <= MAX_CODE_BITS;
        sound(is_possible.then_some(()))?;

        let first_symbols = header.arrays(usize::from(longest - shortest) + 1)?;
        let mut codes = Vec::<Codes>::new();
        for (bits, symbol) in (shortest..=longest).map(u32::from).zip(first_symbols).rev() {
            let first_symbol = u16::from_le_bytes(symbol);
            let first = codes.last().map_or(0, |longer| {
                let count = first_symbol.wrapping_sub(longer.first_symbol);
                ((longer.first >> (64 - longer.bits)) + u64::from(count)) / 2
            });
            codes.push(Codes { bits, first: first << (64 - bits), first_symbol });
        }
        codes.reverse();

        let count = header.word()?;
        let symbols = sound(symbols(&header.arrays(count.into())?))?;
        header.skip(u64::from(count % 2));
        let (block_bytes, span) = (1 << block_bits, 1 << span_bits);
        let sizes =
            [6 * values.div_ceil(span), 2 * (blocks + u64::from(padding)), blocks << block_bits];
        let sections = sizes.map(|bytes| Section { offset: 0, bytes });
        Ok(Self { flags, constant: None, block_bytes, span, codes, symbols, sections })
    }

    pub fn value(&self, source: &Source, index: u64) -> io::Result<u16> {
        if let Some(value) = self.constant {
            return Ok(value);
        }
        let (block, skipped) = self.find_block(source, index)?;
        // The spare bytes let the last code be read as a whole word.
        let mut buffer = [0; MAX_BLOCK_BYTES + 8];
        let offset = self.sections[2].offset + block * self.block_bytes as u64;
        source.read(offset, &mut buffer[..self.block_bytes])?;
        sound(self.decode(&buffer[..self.block_bytes + 8], skipped))
    }

    /// The block that has a value, and how many come before it there.
    fn find_block(&self, source: &Source, index: u64) -> io::Result<(u64, u32)> {
        let [sparse_index, lengths, _] = self.sections;
        let length = |block: u64| -> io::Result<i64> {
            sound((2 * block < lengths.bytes).then_some(()))?;
            Ok(i64::from(u16::from_le_bytes(source.array(lengths.offset + 2 * block)?)) + 1)
        };
        // An entry says where the middle value of its span is.
        let [block @ .., low, high] =
            source.array::<6>(sparse_index.offset + index / self.span * 6)?;
        let mut block = u64::from(u32::from_le_bytes(block));
        let mut skipped = i64::from(u16::from_le_bytes([low, high])) + (index % self.span) as i64
            - (self.span / 2) as i64;
        while skipped < 0 {
            block = sound(block.checked_sub(1))?;
            skipped += length(block)?;
        }
        loop {
            match skipped - length(block)? {
                ..0 => return Ok((block, skipped as u32)),
                beyond => (block, skipped) = (block + 1, beyond),
            }
        }
    }

    fn decode(&self, block: &[u8], mut skipped: u32) -> Option<u16> {
        let mut bit = 0;
        let mut symbol = loop {
            let window = u64::from_be_bytes(*block.get(bit / 8..)?.first_chunk()?) << (bit % 8);
            let codes = self.codes.iter().find(|codes| window >= codes.first)?;
            let rank = (window - codes.first) >> (64 - codes.bits);
            let symbol = self.symbols.get(usize::from(codes.first_symbol) + rank as usize)?;
            if skipped < symbol.length {
                break symbol;
            }
            skipped -= symbol.length;
            bit += codes.bits as usize;
        };
        while symbol.right != NO_SYMBOL {
            let left = &self.symbols[usize::from(symbol.left)];
            symbol = if skipped < left.length {
                left
            } else {
                skipped -= left.length;
                &self.symbols[usize::from(symbol.right)]
            };
        }
        Some(symbol.left)
    }
}

/// Unpacks the symbols and finds their lengths, unless one is made of itself or of none.
fn symbols(packed: &[[u8; 3]]) -> Option<Vec<Symbol>> {
    /// A symbol stands for at most 256 values, so it is no deeper.
    const MAX_DEPTH: u32 = 256;

    fn length(symbols: &mut [Symbol], index: usize, depth: u32) -> Option<u32> {
        let symbol = *symbols.get(index).filter(|_| depth <= MAX_DEPTH)?;
        if symbol.length == 0 {
            let left = length(symbols, symbol.left.into(), depth + 1)?;
            symbols[index].length =
                left.checked_add(length(symbols, symbol.right.into(), depth + 1)?)?;
        }
        Some(symbols[index].length)
    }

    let mut symbols = Vec::from_iter(packed.iter().map(|&[low, middle, high]| {
        let right = u16::from_le_bytes([middle, high]) >> 4;
        let left = u16::from_le_bytes([low, middle]) & 0xfff;
        Symbol { left, right, length: u32::from(right == NO_SYMBOL) }
    }));
    (0..symbols.len()).try_for_each(|index| length(&mut symbols, index, 0).map(drop))?;
    Some(symbols)
}
