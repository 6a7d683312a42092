#include "lessons/course/input/table_text.h"

#include <QStringEncoder>

#include "core/math/random.h"
#include "lessons/course/input/numbers.h"
#include "lessons/course/input/text_file.h"
#include "lessons/kit/input_error.h"
#include "tests/support/scratch.h"
#include "tests/support/trial.h"

using namespace spindrift;

class TableTextTest : public QObject {
  Q_OBJECT

  static void row(const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; }

 private slots:
  void readsLikeACleanFile_data() {
    QTest::addColumn<QByteArray>("bytes");
    row("clean", "1,-2.5,30\n0.25,0,1e-3\n");
    row("semicolons and decimal commas", "1;-2,5;30\n0,25;0;1E-03");
    row("tabs and decimal commas", "1\t-2,5\t30\n0,25\t0\t0,001\n");
    row("spaces", "   1  -2.5  30\n  .25  0  +1e-3\n");
    row("comma and space", "1, -2.5, 30\n0.25, 0, 0.001\n");
    row("quoted decimal commas", "1,\"-2,5\",30\n\"0,25\",0,\"0,001\"\n");
    row("BOM and CRLF",
        "\xef\xbb\xbf"
        "1,-2.5,30\r\n0.25,0,0.001\r\n");
    row("a comment and a fence", "```csv\n# heights\n1,-2.5,30\n0.25,0,0.001\n```\n");
    row("CR only", "1,-2.5,30\r0.25,0,0.001\r");
    row("empty rows and trailing cells", "\n1,-2.5,30,,\n,,,,\n0.25,0,0.001,,\n\n");
    row("an empty first column", ",1,-2.5,30\n,0.25,0,0.001\n");
    row("a title and a header", "Run 3, heights\nleft,middle,right\n1,-2.5,30\n0.25,0,0.001\n");
    row("a Latin-1 title", "H\xf6he 2026;;\n1;-2,5;30\n0,25;0;0,001\n");
    row("Excel's separator line", "sep=;\n1;-2.5;30\n0.25;0;0.001\n");
    row("a true minus sign",
        "1,\xe2\x88\x92"
        "2.5,30\n0.25,0,0.001\n");
    row("a dash and a no-break space", "1 \u00a0–2.5\u00a0 30\n0.25\u00a00 0.001\n");
    row("pandas", ",0,1,2\n0,1.0,-2.5,30.0\n1,0.25,0.0,0.001\n");
    row("pandas with names", ",a,b,c\n7,1.0,-2.5,30.0\n9,0.25,0.0,0.001\n");
    row("pandas without its index", "0,1,2\n1.0,-2.5,30.0\n0.25,0.0,0.001\n");
    row("pandas with a named index", "row,a,b,c\n0,1.0,-2.5,30.0\n1,0.25,0.0,0.001\n");
    row("R's write.csv", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,-2.5,30\n\"2\",0.25,0,0.001\n");
    row("R's write.csv2", "\"\";\"V1\";\"V2\";\"V3\"\n\"1\";1;-2,5;30\n\"2\";0,25;0;0,001\n");
    row("R's write.table", "\"V1\" \"V2\" \"V3\"\n\"1\" 1 -2.5 30\n\"2\" 0.25 0 0.001\n");
    row("savetxt",
        "# a b c\n1.000000e+00 -2.500000e+00 3.000000e+01\n2.500000e-01 0.000000e+00 1.000000e-03\n");
    row("curled quotes", "1,“–2,5”,30\n„0,25“,0,\"0,001\"\n");
    row("marks of direction", "1;\u200e-2,5;30\u20280,25;0;0,001\u200b");
    row("a damaged title after a BOM", "\xef\xbb\xbf# H\xf6he\n1,−2.5,30\n0.25,0,0.001\n");
    for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
      row(QStringConverter::nameForEncoding(encoding),
          QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(u"1\t-2.5\t30\r\n0.25\t0\t0.001\r\n"));
  }

  void readsLikeACleanFile() {
    QFETCH(const QByteArray, bytes);
    QCOMPARE(parseTable(decodeText(bytes).text, 2, 3).values,
             (std::vector<double>{1, -2.5, 30, 0.25, 0, 0.001}));
  }

  void aLoneNumberMayHaveADecimalComma() {
    QCOMPARE(parseTable("0,5\n", 1, 1).values.front(), 0.5);
    QCOMPARE(parseTable("0,5\n1\n", 2, 1).values, (std::vector<double>{0.5, 1}));
    QCOMPARE(parseTable("0,5;1.25e-06", 1, 2).values, (std::vector<double>{0.5, 1.25e-6}));
    VERIFY_HOLDS(refusal([] { parseTable("1,500;0.25", 1, 2); }), "'1,500' is ambiguous");
    VERIFY_HOLDS(refusal([] { parseTable("0,5;1.500", 1, 2); }), "is ambiguous");
    VERIFY_HOLDS(refusal([] { parseTable("2\n1,500\n", 2, 1); }), "line 2: '1,500' is ambiguous");
  }

  void thousandsMayBeMarkedWhereThatCanMeanNothingElse() {
    for (const char* text : {"1\u202f234,5;-2\u00a0000", "1'234.5;-2’000"})
      QCOMPARE(parseTable(text, 1, 2).values, (std::vector<double>{1234.5, -2000}));
  }

  void aChainMayBeOneColumn() {
    for (const char* text :
         {"0.5\n1.25\n-3\n", "h\n0,5\n1,25\n-3\n", ",0\n0,0.5\n1,1.25\n2,-3.0\n", "0\n0.5\n1.25\n-3.0\n",
          ",h\n0,0.5\n1,1.25\n2,-3\n", "\"\",\"x\"\n\"1\",0.5\n\"2\",1.25\n\"3\",-3\n",
          "\"x\"\n\"1\" 0.5\n\"2\" 1.25\n\"3\" -3\n", "5.0e-01\n1.25e+00\n-3.0e+00\n",
          "point,height\n0,0.5\n1,1.25\n2,-3\n", ",0,1,2\n0,0.5,1.25,-3.0\n"})
      QVERIFY2(parseTable(text, 1, 3) == (Table{1, 3, {0.5, 1.25, -3}}), text);
    VERIFY_HOLDS(refusal([] { parseTable("0\n1\n2\n3\n", 1, 3); }), "is 4x1");
    VERIFY_HOLDS(refusal([] { parseTable("0,5\n1,7\n2,1\n", 1, 3); }), "an index and a value");
  }

  void anIndexIsNeverTakenForValues() {
    for (const char* text : {",h\n0,5\n", ",0\n0,5\n", "i,h\n0,5\n", "\"\",\"x\"\n\"1\",5\n", "0\n5.0\n"})
      QVERIFY2(parseTable(text, 1, 1).values.front() == 5, text);
    for (const char* header : {",x", "index,x", "\"\",\"x\""})
      VERIFY_HOLDS(refusal([&] { parseTable(header + QString("\n0,0.5\n1,0.1\n2,-0.3\n"), 3, 2); }),
                   "without its index column the table is 3x1");
    QCOMPARE(parseTable("x,y\n0,0.5\n1,0.1\n2,-0.3\n", 3, 2).values.at(4), 2.0);
  }

  void aPointThatMayMarkThousandsIsRefusedUnlessAnotherCellSettlesIt() {
    for (const char* text : {"1.500;2.250;3", "1.500\t2.250\t3"})
      VERIFY_HOLDS(refusal([&] { parseTable(text, 1, 3); }), "'1.500' is ambiguous");
    for (const char* text : {"1.500;0.500;3", "1.500;1.25;3", "1.500,2.250,3", "1.500 2.250 3"})
      QCOMPARE(parseTable(text, 1, 3).values.front(), 1.5);
  }

  void aValueThatIsNotUtf8SaysHowToSaveIt() {
    VERIFY_HOLDS(refusal([] {
                   parseTable(decodeText("1;\x96"
                                         "2")
                                  .text,
                              1, 2);
                 }),
                 "save the file as CSV UTF-8");
  }

  void aWorkbookOrADocumentIsNamedAsSuch() {
    const Scratch folder;
    for (const char* opening : {"PK\x03\x04", "\xd0\xcf\x11\xe0", "{\\rtf1 1,2,3}"})
      VERIFY_HOLDS(refusal([&] { readTextFile(folder.write("a.csv", opening)); }), "save a table as CSV");
  }

  void namesTheCause_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("cause");
    QTest::newRow("empty") << "\n\n" << "empty, but the field is 2x3";
    QTest::newRow("transposed") << "1,2\n3,4\n5,6" << "is 3x2 (rows x columns), but the field is 2x3";
    QTest::newRow("ragged") << "1,2,3\n4,5" << "line 2: this row has 2 values";
    QTest::newRow("a slip in the first row") << "l,2,3\n4,5,6" << "line 1: 'l' in column 1";
    QTest::newRow("a hole") << "1,,3\n4,5,6" << "column 2 is empty";
    QTest::newRow("not a number") << "nan,nan,nan\n4,5,6" << "'nan' in column 1 is not a finite number";
    QTest::newRow("a formula that failed") << "#DIV/0!,2,3\n4,5,6" << "'#DIV/0!' in column 1";
    QTest::newRow("huge") << "1,2,3\n4,5,1e30" << "beyond the limit";
    QTest::newRow("thousands or decimals") << "1,234\t2\t3\n4\t5\t6" << "'1,234' is ambiguous";
    QTest::newRow("both marks, later") << "0,5;2;3\n1.234,5;5;6" << "line 2: '1.234,5' is ambiguous";
    QTest::newRow("slips that look like a title") << "#N/A,2,#N/A\n4,5,6" << "line 1: '#N/A' in column 1";
    QTest::newRow("both marks") << "1.234,5;2;3\n4;5;6" << "'1.234,5' is ambiguous";
  }

  void namesTheCause() {
    QFETCH(const QString, text);
    QFETCH(const QString, cause);
    try {
      parseTable(text, 2, 3);
      QFAIL("it was accepted");
    } catch (const InputError& error) {
      QVERIFY2(error.message().contains(cause), error.what());
    }
  }

  void whatIsWrittenReadsBackExactly() {
    for (int seed = 0; seed < 50; ++seed) {
      Table table{1 + seed % 5, 1 + seed % 7, {}};
      for (int k = 0; k < table.rows * table.columns; ++k)
        table.values.push_back((chance(seed, k, 0) - 0.5) / 3 * std::pow(10, 6 - 40 * chance(seed, k, 1)));
      QVERIFY(parseTable(QString::fromStdString(tableText(table)), table.rows, table.columns) == table);
    }
  }

  void typedNumbersTakeCommasAndFractions() {
    QCOMPARE(typedNumber("0,125", "x"), 0.125);
    QCOMPARE(typedNumber(" 1/220 ", "x"), 1.0 / 220);
    for (const char* bad : {"1,500", "", "1/0", "inf", "0x10", "1.2.3", "+-1"})
      QVERIFY_THROWS_EXCEPTION(InputError, typedNumber(bad, "x"));
  }

  void halfASurrogatePairIsReplaced() {
    const QString text = decodeText(QByteArray::fromHex("fffe3100cedf3200")).text;
    QVERIFY(text.isValidUtf16() && text.startsWith('1') && text.endsWith('2'));
  }
};

QTEST_GUILESS_MAIN(TableTextTest)
#include "table_text_test.moc"
