package chaos

import (
	"context"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/process"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
)

const (
	leaseDuration = 6 * time.Second
	restartDelay  = 500 * time.Millisecond
	logLines      = 60
)

// replica is a daemon that is started again whenever it ends, as a kubelet would.
type replica struct {
	process atomic.Pointer[process.Process]
	// crash says how it ended, if it ever did so of itself.
	crash atomic.Pointer[string]
}

func (r *run) startReplicas(binary string) {
	ctx, stop := context.WithCancel(r.Context())
	var supervisors sync.WaitGroup
	for i := range r.replicas {
		args := []string{
			"run", "--kubeconfig", r.proxy.Listen(), "--namespace", cluster.DaemonNamespace,
			"--metrics-address=", "--health-address=", "--lease-duration", leaseDuration.String(), "-v=1",
		}
		supervisors.Go(func() {
			for ctx.Err() == nil {
				r.replicas[i].live(r.Processes, exec.CommandContext(ctx, binary, args...))
				time.Sleep(restartDelay)
			}
		})
	}
	r.T.Cleanup(func() {
		stop()
		supervisors.Wait()
	})
	r.Eventually("both replicas to start", func() bool { return r.replicas[0].process.Load() != nil && r.replicas[1].process.Load() != nil })
}

func (r *replica) live(group *process.Group, cmd *exec.Cmd) {
	p, err := group.Start(cmd)
	if err != nil {
		r.crash.Store(new(err.Error()))
		return
	}
	r.process.Store(p)
	if p.Wait() > 0 {
		r.crash.Store(new(process.Tail(p.Log(), logLines)))
	}
}

func (r *run) crashes() (violations []judge.Violation) {
	for i := range r.replicas {
		if crash := r.replicas[i].crash.Load(); crash != nil {
			violations = append(violations, judge.Violation{Kind: judge.Crashed, Detail: *crash})
		}
	}
	return violations
}

// awaitLeader returns the replica that next takes or renews the lease.
func (r *run) awaitLeader() (leader *process.Process) {
	since := time.Now()
	r.Eventually("a leader", func() bool {
		for _, x := range slices.Backward(r.proxy.Log()) {
			if x.Writes("leases") && x.Succeeded() {
				leader = r.replicas[x.Replica].process.Load()
				return x.At.After(since) && !leader.Exited()
			}
		}
		return false
	})
	return leader
}
