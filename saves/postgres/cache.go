package postgres

import (
	"slices"
	"sync"
	"time"
)

// cache keeps lists for a moment, and for as long as they cannot be read again.
type cache[K comparable, V any] struct {
	mu    sync.Mutex
	lists map[K]*cached[V]
}

type cached[V any] struct {
	list []V
	read time.Time
}

func (c *cache[K, V]) get(key K, read func() ([]V, error)) []V {
	const fresh, most = time.Second, 256
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.lists == nil || len(c.lists) > most { // each day brings new keys
		c.lists = map[K]*cached[V]{}
	}
	if c.lists[key] == nil {
		c.lists[key] = new(cached[V])
	}
	kept := c.lists[key]
	if time.Since(kept.read) >= fresh {
		if list, err := read(); err == nil {
			kept.list, kept.read = list, time.Now()
		}
	}
	return slices.Clone(kept.list)
}

func (c *cache[K, V]) expire() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, kept := range c.lists {
		kept.read = time.Time{}
	}
}
