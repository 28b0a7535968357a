"""What each row does to a fit (Belsley, Kuh and Welsch 1980). NaN where a row's leverage is 1."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats
from reportgen.stats.least_squares import Fit


@dataclass(frozen=True, eq=False)
class Influence:
    fit: Fit

    @cached_property
    def _freedom(self) -> Floats:
        return np.where(self.fit.leverage < 1, 1 - self.fit.leverage, np.nan)

    @property
    def standardized(self) -> Floats:
        """e/s, SPSS's ZRESID."""
        return self.fit.residuals / self.fit.sigma

    @cached_property
    def internal(self) -> Floats:
        """e/(s·√(1 − h)), SPSS's SRESID."""
        return self.standardized / np.sqrt(self._freedom)

    @cached_property
    def deleted(self) -> Floats:
        """With s from the other rows, SPSS's SDRESID. Infinite where those fit exactly."""
        df = self.fit.df_residual
        if df < 2:
            return np.full(self.fit.size, np.nan)
        left = df - self.internal**2
        with np.errstate(divide="ignore"):
            return self.internal * np.sqrt((df - 1) / np.where(left < 1e-10 * df, 0, left))

    @cached_property
    def cooks_distance(self) -> Floats:
        return self.internal**2 * self.fit.leverage / (self._freedom * len(self.fit.columns))

    @property
    def left_out_predictions(self) -> Floats:
        """Each row's prediction from the same terms fitted to the other rows."""
        return self.fit.reduction.observed - self.fit.residuals / self._freedom
