package main

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	"github.com/go-logr/logr/funcr"
	operatorsv2 "github.com/operator-framework/api/pkg/operators/v2"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

func newWidget() *unstructured.Unstructured {
	widget := &unstructured.Unstructured{}
	widget.SetGroupVersionKind(schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Widget"})
	return widget
}

func manage(ctx context.Context, fault string) error {
	log.SetLogger(funcr.New(func(prefix, args string) { println(prefix, args) }, funcr.Options{LogTimestamp: true}))
	m, err := manager.New(config.GetConfigOrDie(), manager.Options{
		HealthProbeBindAddress: probeAddress,
		LeaderElection:         true, LeaderElectionID: "widget-operator", LeaderElectionReleaseOnCancel: true,
	})
	if err != nil {
		return err
	}
	webhooks := m.GetWebhookServer()
	webhooks.Register("/validate", &admission.Webhook{Handler: admission.HandlerFunc(validate)})
	webhooks.Register("/convert", http.HandlerFunc(convert))
	err = errors.Join(
		operatorsv2.AddToScheme(m.GetScheme()),
		m.AddHealthzCheck("ping", healthz.Ping),
		m.AddReadyzCheck("webhooks", webhooks.StartedChecker()),
		m.AddReadyzCheck("fault", readiness(m, fault)),
		builder.ControllerManagedBy(m).For(newWidget()).Complete(stamp(m.GetClient(), fault)),
		m.Add(manager.RunnableFunc(func(ctx context.Context) error { return reportUpgradeable(ctx, m) })),
	)
	if err != nil {
		return err
	}
	return m.Start(ctx)
}

func readiness(m manager.Manager, fault string) healthz.Checker {
	return func(*http.Request) error {
		switch fault {
		case "unready":
			return errCold
		case "lock":
			// The pod before keeps the lock until this one is ready, so a rolling update never ends.
			select {
			case <-m.Elected():
			default:
				return errors.New("waiting for the leader lock")
			}
		}
		return nil
	}
}

// stamp has each Widget's status name the release that manages it.
func stamp(c client.Client, fault string) reconcile.Func {
	return func(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
		if fault == "errors" {
			return reconcile.Result{}, errors.New("this release runs, and gets nothing done")
		}
		widget := newWidget()
		widget.SetNamespace(request.Namespace)
		widget.SetName(request.Name)
		patch := client.RawPatch(types.MergePatchType, []byte(`{"status": {"operator": "`+release+`"}}`))
		return reconcile.Result{}, client.IgnoreNotFound(c.Status().Patch(ctx, widget, patch))
	}
}

// reportUpgradeable forbids an upgrade while the leader starts, as an operator that migrates its data does.
func reportUpgradeable(ctx context.Context, m manager.Manager) error {
	set := func(status metav1.ConditionStatus, reason string) {
		// OLM may not have granted the right yet. The wait ends only with the program.
		_ = wait.PollUntilContextCancel(ctx, 500*time.Millisecond, true, func(ctx context.Context) (bool, error) {
			var own operatorsv2.OperatorCondition
			if m.GetAPIReader().Get(ctx, client.ObjectKey{Namespace: os.Getenv("POD_NAMESPACE"), Name: os.Getenv("OPERATOR_CONDITION_NAME")}, &own) != nil {
				return false, nil //nolint:nilerr // it is tried again
			}
			meta.SetStatusCondition(&own.Spec.Conditions, metav1.Condition{Type: operatorsv2.Upgradeable, Status: status, Reason: reason, Message: "release " + release})
			return m.GetClient().Update(ctx, &own) == nil, nil
		})
	}
	set(metav1.ConditionFalse, "Migrating")
	set(metav1.ConditionTrue, "Migrated")
	return nil
}
