package bench

import (
	"time"

	"github.com/prometheus/procfs"

	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

const mebibyte = 1 << 20

// memory is a process's resident set, in MiB. File is the part of it that holds the program's own file.
type memory struct{ resident, file, peak float64 }

func memoryOf(s *scenario.Scenario, daemon *scenario.Daemon) memory {
	m, err := readMemory(daemon.PID())
	s.Must(err)
	return m
}

func readMemory(pid int) (memory, error) {
	proc, err := procfs.NewProc(pid)
	if err != nil {
		return memory{}, err
	}
	status, err := proc.NewStatus()
	return memory{resident: float64(status.VmRSS) / mebibyte, file: float64(status.RssFile) / mebibyte, peak: float64(status.VmHWM) / mebibyte}, err
}

// cpuOf returns the processor time that a daemon has used, in steps of 10 ms.
func cpuOf(s *scenario.Scenario, daemon *scenario.Daemon) time.Duration {
	proc, err := procfs.NewProc(daemon.PID())
	s.Must(err)
	stat, err := proc.Stat()
	s.Must(err)
	return time.Duration(stat.CPUTime() * float64(time.Second))
}
