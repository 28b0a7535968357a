"""The script that a competent user would write instead: baseline.py DATA.csv REPORT.pdf.

Eight tables and five figures of all the points. It avoids the known slow paths: VIF comes from the inverse
correlation matrix, and influence from the closed forms rather than one fit per row.
"""

import base64
import io
import sys

import matplotlib

matplotlib.use("Agg")

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import statsmodels.api as sm
from jinja2 import Template
from scipy import stats
from statsmodels.regression.linear_model import RegressionResults
from statsmodels.stats.diagnostic import het_breuschpagan
from statsmodels.stats.stattools import durbin_watson, jarque_bera
from weasyprint import HTML

PAGE = """<!DOCTYPE html><meta charset="utf-8">
<style>
  @page { size: A4; margin: 2.5cm; @bottom-center { content: counter(page) } }
  body { font: 11pt serif } h2 { font-size: 11pt; break-after: avoid } img { width: 100% }
  table { width: 100%; border-collapse: collapse; border: solid; border-width: 1.5pt 0; font-size: 9pt }
  thead { border-bottom: 1pt solid } td, th { text-align: right }
</style>
<h1>Regression report</h1>
{% for title, table in tables.items() %}<h2>Table {{ loop.index }}. {{ title }}</h2>{{ table }}{% endfor %}
{% for title, png in figures.items() %}
<img src="data:image/png;base64,{{ png }}"><p>Figure {{ loop.index }}. {{ title }}</p>
{% endfor %}"""


def make_tables(data: pd.DataFrame, fit: RegressionResults, rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
    predictors = data.columns.drop("y")
    correlations, spread = data.corr(), data.std()
    vif = np.diag(np.linalg.inv(correlations.loc[predictors, predictors]))
    limits = fit.conf_int()
    return {
        "Descriptives": data.describe().T,
        "Correlations": correlations if len(predictors) < 12 else correlations[["y"]],
        "Fit": pd.DataFrame(
            [{"R2": fit.rsquared, "Adjusted R2": fit.rsquared_adj, "Root MSE": fit.scale**0.5}]
        ),
        "ANOVA": pd.DataFrame(
            {
                "SS": [fit.ess, fit.ssr],
                "df": [fit.df_model, fit.df_resid],
                "MS": [fit.mse_model, fit.mse_resid],
                "F": [fit.fvalue, None],
                "P": [fit.f_pvalue, None],
            },
            index=["Model", "Residual"],
        ),
        "Coefficients": pd.DataFrame(
            {
                "B": fit.params,
                "SE": fit.bse,
                "t": fit.tvalues,
                "P": fit.pvalues,
                "Low": limits[0],
                "High": limits[1],
            }
        ),
        "Standardized coefficients and collinearity": pd.DataFrame(
            {"Beta": fit.params[predictors] * spread[predictors] / spread["y"], "VIF": vif}
        ),
        "Checks": pd.DataFrame(
            [
                jarque_bera(fit.resid)[:2],
                het_breuschpagan(fit.resid, fit.model.exog)[:2],
                (durbin_watson(fit.resid), None),
            ],
            index=["Jarque-Bera", "Breusch-Pagan", "Durbin-Watson"],
            columns=["Statistic", "P"],
        ),
        "Influential rows": rows.nlargest(10, "Cook's distance"),
    }


def make_figures(data: pd.DataFrame, fitted: pd.Series, rows: pd.DataFrame) -> dict[str, str]:
    residuals = rows["Studentized residual"]
    quantiles = stats.norm.ppf((np.arange(len(data)) + 0.5) / len(data))
    scatters = {
        "Observed against fitted": (fitted, data["y"], "Fitted", "Observed"),
        "Residuals against fitted": (fitted, residuals, "Fitted", "Residual"),
        "Normal Q-Q plot": (quantiles, np.sort(residuals), "Normal quantile", "Residual"),
        "Residuals against leverage": (rows["Leverage"], residuals, "Leverage", "Residual"),
    }
    shown = data.columns.drop("y")[:8]
    figure = plt.figure(figsize=(6.3, 4.2))
    for position, name in enumerate(shown, 1):
        axes = figure.add_subplot(2, (len(shown) + 1) // 2, position, xlabel=name)
        axes.plot(data[name], data["y"], ".", markersize=3)
    figures = {"The response against each predictor": as_png(figure)}
    for title, (x, y, x_label, y_label) in scatters.items():
        figure, axes = plt.subplots(figsize=(6.3, 3.6))
        axes.plot(x, y, ".", markersize=3)  # much faster than scatter()
        axes.set(xlabel=x_label, ylabel=y_label)
        figures[title] = as_png(figure)
    return figures


def as_png(figure: plt.Figure) -> str:
    buffer = io.BytesIO()
    figure.tight_layout()
    figure.savefig(buffer, format="png", dpi=200)
    plt.close(figure)
    return base64.b64encode(buffer.getvalue()).decode()


def main(source: str, target: str) -> None:
    data = pd.read_csv(source).dropna()
    fit = sm.OLS(data["y"], sm.add_constant(data.drop(columns="y"))).fit()
    influence = fit.get_influence()
    rows = pd.DataFrame(
        {
            "Leverage": influence.hat_matrix_diag,
            "Studentized residual": influence.resid_studentized_internal,
            "Cook's distance": influence.cooks_distance[0],
        }
    )
    tables = {
        title: table.to_html(float_format="%.3f", na_rep="", border=0)
        for title, table in make_tables(data, fit, rows).items()
    }
    html = Template(PAGE).render(tables=tables, figures=make_figures(data, fit.fittedvalues, rows))
    HTML(string=html).write_pdf(target)


if __name__ == "__main__":
    main(*sys.argv[1:])
