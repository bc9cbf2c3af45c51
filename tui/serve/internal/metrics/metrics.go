// Package metrics serves figures in Prometheus's text format. The usual libraries
// bring in net/http, which alone would add over a megabyte to the memory of every local game.
package metrics

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"
)

// Page is the text of one scrape.
type Page struct{ bytes.Buffer }

const prefix = "lodefall_"

func (p *Page) head(name, kind, help string) {
	fmt.Fprintf(p, "# HELP %[1]s%[2]s %[3]s\n# TYPE %[1]s%[2]s %[4]s\n", prefix, name, help, kind)
}

// Gauge adds a figure that goes up and down.
func (p *Page) Gauge(name, help string, value int) {
	p.head(name, "gauge", help)
	fmt.Fprintf(p, "%s%s %d\n", prefix, name, value)
}

// Counter adds one that only grows.
func (p *Page) Counter(name, help string, value int64) {
	p.head(name, "counter", help)
	fmt.Fprintf(p, "%s%s %d\n", prefix, name, value)
}

// Counts are counters that a label tells apart. The label's values are the program's own words, never a player's.
type Counts struct {
	mu sync.Mutex
	by map[string]int64
}

// Add counts one.
func (c *Counts) Add(value string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.by == nil {
		c.by = map[string]int64{}
	}
	c.by[value]++
}

// Counts adds them under a label.
func (p *Page) Counts(name, label, help string, c *Counts) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p.head(name, "counter", help)
	for _, value := range slices.Sorted(maps.Keys(c.by)) {
		fmt.Fprintf(p, "%s%s{%s=%q} %d\n", prefix, name, label, value, c.by[value])
	}
}

// bounds are those of every histogram's buckets, in seconds.
var bounds = [...]float64{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5}

// Histogram counts how long something takes.
type Histogram struct {
	mu      sync.Mutex
	buckets [len(bounds) + 1]int64
	sum     float64
}

// Observe counts one.
func (h *Histogram) Observe(took time.Duration) {
	bucket, _ := slices.BinarySearch(bounds[:], took.Seconds())
	h.mu.Lock()
	defer h.mu.Unlock()
	h.buckets[bucket]++
	h.sum += took.Seconds()
}

// Histogram adds one.
func (p *Page) Histogram(name, help string, h *Histogram) {
	h.mu.Lock()
	defer h.mu.Unlock()
	p.head(name, "histogram", help)
	var count int64
	for i, n := range h.buckets {
		bound := "+Inf"
		if i < len(bounds) {
			bound = fmt.Sprint(bounds[i])
		}
		count += n
		fmt.Fprintf(p, "%s%s_bucket{le=%q} %d\n", prefix, name, bound, count)
	}
	fmt.Fprintf(p, "%[1]s%[2]s_sum %[3]g\n%[1]s%[2]s_count %[4]d\n", prefix, name, h.sum, count)
}
