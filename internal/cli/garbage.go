package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"
)

// paceGC collects less often while the game starts, and then keeps the heap small.
func paceGC() {
	const starting, playing, until = 200, 40, 150 * time.Millisecond
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(starting)
	time.AfterFunc(until, func() {
		debug.SetGCPercent(playing)
		debug.FreeOSMemory()
	})
}

// collectSeldom is for while bots play: their heap is small, and collecting it often would cost a fifth of the time.
func collectSeldom() (restore func()) {
	was := debug.SetGCPercent(800)
	return func() { debug.SetGCPercent(was) }
}

// collectUnhurried is for a server. It collects when the heap has doubled, as Go would, but with Go's own limit set far
// beyond that. Near its limit Go makes whoever allocates help to collect, which on two cores queues keys for 100 ms.
func collectUnhurried() (stop func()) {
	const limit, look, least = 400, 100 * time.Millisecond, 4 << 20
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	was, ticker, stopped := debug.SetGCPercent(limit), time.NewTicker(look), make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() {
		heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
				metrics.Read(heap)
				if live, held := heap[0].Value.Uint64(), heap[1].Value.Uint64(); held > 2*live+least {
					runtime.GC()
				}
			}
		}
	})
	return func() {
		ticker.Stop()
		close(stopped)
		running.Wait()
		debug.SetGCPercent(was)
	}
}
