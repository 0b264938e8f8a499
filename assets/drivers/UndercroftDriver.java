import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Runs a student's classes, which lie in the current folder.
 *
 * <pre>
 * usage: UndercroftDriver program
 *        UndercroftDriver symbols|digits ANSWERS
 * </pre>
 */
public class UndercroftDriver {
    public static void main(String[] arguments) throws Exception {
        try {
            if (arguments[0].equals("program")) {
                find("main").invoke(null, (Object) new String[0]);
            } else {
                answerCases(arguments[0].equals("symbols") ? ".+" : "01", arguments[1]);
            }
        } catch (InvocationTargetException failure) {
            System.err.println(failure.getCause());
            Arrays.stream(failure.getCause().getStackTrace())
                .filter(frame -> frame.getModuleName() == null && !frame.getClassName().equals("UndercroftDriver"))
                .limit(5)
                .forEach(frame -> System.err.println("    at " + frame));
            System.exit(1);
        }
    }

    static Method find(String... names) throws Exception {
        for (String file : new File(".").list()) {
            if (!file.endsWith(".class") || file.equals("UndercroftDriver.class")) continue;
            for (Method method : Class.forName(file.replace(".class", "")).getDeclaredMethods()) {
                boolean takesWhatItShould = method.getParameterCount() == (names[0].equals("main") ? 1 : 2);
                if (Arrays.asList(names).contains(method.getName()) && takesWhatItShould) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        System.err.println("No class has a method called " + names[0] + " with the usual parameters.");
        System.exit(1);
        return null;
    }

    /** A line is {"maze":[[0,1],[0,0]],"entrance":[0,0]}. */
    static void answerCases(String cells, String answersPath) throws Exception {
        Method function = find("nearestExit", "nearest_exit");
        boolean takesNumbers = function.getParameterTypes()[0] == int[][].class;
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        PrintStream answers = new PrintStream(answersPath);
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] rows = line.substring(line.indexOf("[[") + 2, line.indexOf("]]")).split("\\],\\[");
            char[][] letters = new char[rows.length][];
            int[][] numbers = new int[rows.length][];
            for (int row = 0; row < rows.length; row++) {
                String written = rows[row].replace(",", "").replace('0', cells.charAt(0)).replace('1', cells.charAt(1));
                letters[row] = written.toCharArray();
                numbers[row] = written.chars().map(cell -> Character.isDigit(cell) ? cell - '0' : cell).toArray();
            }
            String[] place = line.substring(line.lastIndexOf('[') + 1, line.lastIndexOf(']')).split(",");
            int[] entrance = {Integer.parseInt(place[0]), Integer.parseInt(place[1])};
            answers.println(function.invoke(ownerOf(function), takesNumbers ? numbers : letters, entrance));
        }
    }

    /** A method comes with a new object, as on the site. */
    static Object ownerOf(Method function) throws Exception {
        if (Modifier.isStatic(function.getModifiers())) return null;
        Constructor<?> constructor = function.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
