package cli

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"
)

func gauge(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func TestAServerCollectsOnceItsHeapHasDoubled(t *testing.T) {
	const pace, forced = "/gc/gogc:percent", "/gc/cycles/forced:gc-cycles"
	t.Setenv("GOGC", "")
	usual, kept := gauge(pace), make([]byte, 8<<20)
	stop := collectUnhurried()
	runtime.GC()
	before, live := gauge(forced), gauge("/gc/heap/live:bytes")
	runtime.KeepAlive(make([]byte, 2*live))
	for deadline := time.Now().Add(time.Minute); gauge(forced) == before && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	stop()
	runtime.KeepAlive(kept)
	if gauge(forced) == before || gauge(pace) != usual {
		t.Errorf("%d collections, and GOGC went from %d to %d", gauge(forced)-before, usual, gauge(pace))
	}
}
