"""Evolve small neural networks on a Neurogrove service, and run them with NumPy."""

from typing import TYPE_CHECKING, Any

from .client import Client
from .connection import NeurogroveError, RunFailed, ServiceError, Unreachable
from .model import Model
from .network import Network
from .study import Study

if TYPE_CHECKING:
    from .estimators import NeurogroveClassifier as NeurogroveClassifier
    from .estimators import NeurogroveRegressor as NeurogroveRegressor

__all__ = ["Client", "Model", "Network", "NeurogroveError", "RunFailed", "ServiceError", "Study", "Unreachable"]


def __getattr__(name: str) -> Any:
    """Imports the estimators on first use, since only they need scikit-learn."""
    if name in ("NeurogroveClassifier", "NeurogroveRegressor"):
        from . import estimators

        return getattr(estimators, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
