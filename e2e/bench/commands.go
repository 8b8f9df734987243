package bench

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// runs is how often each command is run. The median time counts, and the most memory.
const runs = 3

const siteManifests = `apiVersion: v1
kind: Namespace
metadata: {name: %[1]s, annotations: {ran.openshift.io/ztp-deploy-wave: "1"}}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: %[1]s, namespace: %[1]s, annotations: {ran.openshift.io/ztp-deploy-wave: "2"}}
spec: {targetNamespaces: [%[1]s]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: %[1]s, namespace: %[1]s, annotations: {ran.openshift.io/ztp-deploy-wave: "2"}}
spec: {name: %[1]s, channel: stable, source: operators, sourceNamespace: olm, installPlanApproval: Manual}
`

func (c scale) measureCommands() {
	dump, rollout := c.writeDump(), c.spec().write(c.Scenario)
	c.measureCommand("status", "status", rolloutName)
	c.measureCommand("init", "init")
	c.measureCommand("diagnose_live", "diagnose")
	c.measureCommand("diagnose", "diagnose", "-f", dump)
	c.measureCommand("plan_live", "plan")
	c.measureCommand("plan", "plan", "-f", rollout, "--dump", dump)
	c.measureCommand("lint", "lint", c.writeManifests())
	c.measureCommand("collect", "diagnose", "--collect", filepath.Join(c.Processes.Dir, "collected.yaml"))
	c.measureCommand("release", "release")
	// An operator can be forgotten only once.
	c.measureRuns("forget", func(run int) []string {
		return []string{"forget", rolloutName, namespaceOf(run) + "/" + operatorName(run)}
	})
}

func (c scale) measureCommand(measure string, args ...string) {
	c.measureRuns(measure, func(int) []string { return args })
}

func (c scale) measureRuns(measure string, argsOf func(run int) []string) {
	var times durations
	var peak float64
	for run := range runs {
		var stderr strings.Builder
		args := argsOf(run)
		cmd, start := c.Command(args...), time.Now()
		cmd.Stderr = &stderr
		c.Must(cmd.Start())
		done := make(chan error)
		go func() { done <- cmd.Wait() }()
		peak = max(peak, peakUntil(done, cmd.Process.Pid))
		times = append(times, time.Since(start))
		if cmd.ProcessState.ExitCode() != 0 && (cmd.ProcessState.ExitCode() != 1 || stderr.Len() > 0) {
			c.T.Fatalf("olmwave %s: %s: %s", args[0], cmd.ProcessState, &stderr)
		}
	}
	c.record(measure, "s", times.percentile(50)/1000)
	c.record(measure, "mib", peak)
}

// peakUntil follows a process's peak memory. What wait4 reports would include that of its parent.
func peakUntil(done <-chan error, pid int) (peak float64) {
	for tick := time.Tick(5 * time.Millisecond); ; {
		select {
		case <-done:
			return peak
		case <-tick:
			m, _ := readMemory(pid) // It may have just ended.
			peak = max(peak, m.peak)
		}
	}
}

// writeDump writes a List as kubectl prints it: all the operators' objects, and copied CSVs until it has its share of largeDumpBytes.
func (c scale) writeDump() string {
	file, err := os.Create(filepath.Join(c.Processes.Dir, "dump.yaml"))
	c.Must(err)
	out, left := bufio.NewWriter(file), largeDumpBytes*c.operators/largeOperators
	write := func(object clone) {
		n, _ := fmt.Fprintln(out, "-", strings.ReplaceAll(strings.TrimSpace(object.fill(object.yaml)), "\n", "\n  ")) // Flush has the error.
		left -= n
	}
	_, _ = out.WriteString("apiVersion: v1\nitems:\n")
	for _, object := range c.model.operators(c.operators) {
		write(object)
	}
	for object := range spread(c.operators, copiesEach, c.model.copied) {
		if left > 0 {
			write(object)
		}
	}
	_, _ = out.WriteString("kind: List\n")
	c.Must(out.Flush())
	c.Must(file.Close())
	if left > 0 {
		c.T.Fatalf("the dump is %d bytes too small", left)
	}
	return file.Name()
}

// writeManifests writes a folder with a file of manifests for each operator.
func (c scale) writeManifests() string {
	dir, err := os.MkdirTemp(c.Processes.Dir, "manifests-")
	c.Must(err)
	for i := range c.operators {
		c.Must(os.WriteFile(filepath.Join(dir, operatorName(i)+".yaml"), fmt.Appendf(nil, siteManifests, operatorName(i)), 0o600))
	}
	return dir
}
