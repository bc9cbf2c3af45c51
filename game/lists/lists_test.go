package lists_test

import (
	"slices"
	"strconv"
	"testing"

	"lodefall/game/lists"
)

func odd(n int) bool { return n%2 == 1 }

func TestItemsKeepTheirOrder(t *testing.T) {
	s := []int{2, 3, 4, 5}
	if got := lists.Map(s, strconv.Itoa); !slices.Equal(got, []string{"2", "3", "4", "5"}) {
		t.Errorf("Map gives %q", got)
	}
	if got, n := lists.Filter(s, odd), lists.Count(s, odd); !slices.Equal(got, []int{3, 5}) || n != 2 {
		t.Errorf("Filter gives %v, and Count %d", got, n)
	}
	if lists.Find(s, odd) != &s[1] {
		t.Error("Find does not point to the first match")
	}
}

// Views and saves are JSON, in which nil and an empty list differ.
func TestNothingIsNil(t *testing.T) {
	if lists.Map([]int{}, strconv.Itoa) != nil || lists.Filter([]int{2}, odd) != nil || lists.Find([]int{2}, odd) != nil {
		t.Error("an empty result is not nil")
	}
}
