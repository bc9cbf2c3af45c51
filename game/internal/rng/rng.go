// Package rng gives the rules their randomness: small streams, each derived
// from a seed, a purpose and a floor, so that one choice never shifts another
// roll. It uses integer arithmetic only, and is the same on every system.
package rng

import (
	"hash/fnv"
	"math/bits"
)

// Seed is the root of all of a run's streams.
type Seed uint64

// SeedOf turns a seed as a player types it into a number.
func SeedOf(text string) Seed {
	h := fnv.New64a()
	_, _ = h.Write([]byte(text)) // a hash never fails
	return Seed(h.Sum64())
}

// Purpose names a stream. Its number feeds the stream, so new ones go at the end.
type Purpose uint8

// The purposes.
const (
	Paths Purpose = iota
	Features
	Loot
	Drops
	Reward
	Shop
	Event
	Boons
	Shuffle
	Intents
	Carriers
	DeepStart
	NextSeed
	Boards
	Marks
	Relics
	Lode
)

// Stream returns the stream for one purpose on one floor.
func (s Seed) Stream(p Purpose, floor int) Stream {
	mixer := Stream(uint64(s) ^ uint64(p)<<56 ^ uint64(floor)<<24)
	return Stream(mixer.Next())
}

// Stream is a SplitMix64 generator. Its whole state is its value, so copying one forks it.
type Stream uint64

// Next returns 64 random bits.
func (s *Stream) Next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1, and 0 if n is not positive.
func (s *Stream) Below(n int) int {
	hi, _ := bits.Mul64(s.Next(), uint64(max(n, 0)))
	return int(hi)
}

// Chance is true so many times in a hundred.
func (s *Stream) Chance(percent int) bool { return s.Below(100) < percent }

// Weighted returns an index, each as often as its weight, or -1 if no weight is positive.
func (s *Stream) Weighted(weights []int) int {
	total := 0
	for _, w := range weights {
		total += max(w, 0)
	}
	roll := s.Below(total)
	for i, w := range weights {
		if roll -= max(w, 0); roll < 0 {
			return i
		}
	}
	return -1
}

// Mix shuffles a slice in place.
func Mix[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
