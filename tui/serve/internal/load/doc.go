// Package load holds the server's capacity benchmarks, which drive the real
// binary over loopback and read its memory and CPU time from Linux's /proc.
//
//	go test ./tui/serve/internal/load -bench Server -benchtime 1x
package load
