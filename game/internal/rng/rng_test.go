package rng

import "testing"

// A seed must give the same run in every release and on every system.
func TestStreamsAreFixed(t *testing.T) {
	var zero Stream
	if got := zero.Next(); got != 0xe220a8397b1dcdaf {
		t.Errorf("the first number is %#x, not SplitMix64's", got)
	}
	if got := SeedOf("a"); got != 0xaf63dc4c8601ec8c {
		t.Errorf("the seed is %#x, not FNV-1a's", got)
	}
}

func TestPurposesAndFloorsHaveTheirOwnStreams(t *testing.T) {
	seen := map[Stream]bool{}
	for p := range NextSeed + 1 {
		for floor := range 20 {
			s := SeedOf("lode").Stream(p, floor)
			if seen[s] {
				t.Fatalf("purpose %d on floor %d repeats a stream", p, floor)
			}
			seen[s] = true
		}
	}
}

func TestWeightedFollowsItsWeights(t *testing.T) {
	var s Stream
	var counts [4]int
	for range 4000 {
		counts[s.Weighted([]int{1, 0, 3, -5})]++
	}
	if counts[1]+counts[3] > 0 || counts[0] < 900 || counts[0] > 1100 {
		t.Errorf("the counts are %v, want about 1000, 0, 3000, 0", counts)
	}
	if got := s.Weighted([]int{0}); got != -1 {
		t.Errorf("with no weight the index is %d, want -1", got)
	}
}
